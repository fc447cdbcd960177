#pragma once

#include <filesystem>

namespace mancala::server {

/// Keeps other servers out of a data folder. The system frees the lock however the process ends.
class FolderLock {
 public:
  /// Creates the folder if it is missing. Throws `StoreError` if it cannot, or if the lock is held.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace mancala::server
