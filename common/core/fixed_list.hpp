#pragma once

#include <algorithm>
#include <array>
#include <cassert>

namespace mancala {

/// A list on the stack. Its unused part is never initialised, so making one costs nothing.
template <class T, int Capacity>
class FixedList {
 public:
  static constexpr int capacity = Capacity;

  void push_back(T item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  /// Without a branch, which a processor could not predict. The list must not be full.
  void push_back_if(bool wanted, T item) {
    assert(size_ < Capacity);
    items_[size_] = item;
    size_ += wanted ? 1 : 0;
  }
  void clear() { size_ = 0; }

  /// Drops the first such item, and all that follow it.
  template <class Predicate>
  void cut_at(Predicate unwanted) {
    size_ = static_cast<int>(std::find_if(begin(), end(), unwanted) - begin());
  }

  template <class Predicate>
  void erase_if(Predicate unwanted) {
    size_ = static_cast<int>(std::remove_if(begin(), end(), unwanted) - begin());
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(T item) const { return std::find(begin(), end(), item) != end(); }

  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, Capacity> items_;
  int size_ = 0;
};

}  // namespace mancala
