#include "db/folder_lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "db/connection.hpp"

namespace mancala::server::db {
namespace {

StoreError unusable_folder(const std::filesystem::path& folder, std::error_code cause) {
  return StoreError(fmt::format("Cannot use {} as the data folder: {}.", folder.string(), cause.message()));
}

}  // namespace

FolderLock::FolderLock(const std::filesystem::path& folder, IfMissing if_missing) {
  namespace fs = std::filesystem;
  std::error_code error;
  const bool may_write = if_missing == IfMissing::Create;
  if (!may_write && !fs::exists(folder / "lock", error)) return;
  // The folder will hold the codes of private rooms.
  if (may_write && fs::create_directories(folder, error))
    fs::permissions(folder, fs::perms::owner_all, error);
  if (error) throw unusable_folder(folder, error);

  descriptor_ = ::open((folder / "lock").c_str(), (may_write ? O_RDWR | O_CREAT : O_RDONLY) | O_CLOEXEC,
                       S_IRUSR | S_IWUSR);
  if (descriptor_ < 0) throw unusable_folder(folder, {errno, std::generic_category()});
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;

  error = {errno, std::generic_category()};
  ::close(descriptor_);
  if (error != std::errc::operation_would_block) throw unusable_folder(folder, error);
  throw StoreError(fmt::format(
      "The data folder {} is in use by another server. Stop that one, or choose another folder with --data.",
      folder.string()));
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace mancala::server::db
