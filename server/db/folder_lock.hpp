#pragma once

#include <filesystem>

namespace mancala::server::db {

/// Keeps other servers out of a data folder. The system frees the lock however the process ends.
class FolderLock {
 public:
  enum class IfMissing {
    Create,
    Skip,  ///< Nothing is written. A folder with no lock file has no server.
  };

  /// Throws `StoreError` if the folder cannot be used, or if the lock is held.
  explicit FolderLock(const std::filesystem::path& folder, IfMissing if_missing = IfMissing::Create);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace mancala::server::db
