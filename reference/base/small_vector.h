// The two sequence types of the hot paths: a view, and a vector whose first few
// items need no allocation.

#ifndef REFERENCE_BASE_SMALL_VECTOR_H_
#define REFERENCE_BASE_SMALL_VECTOR_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <utility>

namespace tracespec {

// A read-only std::span that also takes a braced list, as an argument.
template <typename T>
class Span : public std::span<const T> {
 public:
  using std::span<const T>::span;
  Span(std::span<const T> items) : std::span<const T>(items) {}
  Span(std::initializer_list<T> items)
      : std::span<const T>(items.begin(), items.size()) {}
};

template <typename T, size_t kInline>
class SmallVector {
 public:
  using value_type = T;
  using const_iterator = const T*;

  SmallVector() {}  // Leaves the storage uninitialised.
  explicit SmallVector(size_t count, const T& value = T()) {
    resize(count, value);
  }
  SmallVector(std::initializer_list<T> items) { append(items); }
  explicit SmallVector(std::span<const T> items) { append(items); }
  SmallVector(const SmallVector& other) { append(other); }
  SmallVector(SmallVector&& other) noexcept { Take(other); }
  SmallVector& operator=(SmallVector other) noexcept {
    Reset();
    Take(other);
    return *this;
  }
  ~SmallVector() {
    if (size_ > 0 || capacity_ > kInline) Free();
  }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  T& operator[](size_t i) { return data_[i]; }
  const T& operator[](size_t i) const { return data_[i]; }
  T& back() { return data_[size_ - 1]; }
  const T& back() const { return data_[size_ - 1]; }

  void push_back(T item) {
    reserve(size_ + 1);
    std::construct_at(data_ + size_++, std::move(item));
  }
  template <typename... Args>
  T& emplace_back(Args&&... args) {
    reserve(size_ + 1);
    return *std::construct_at(data_ + size_++, std::forward<Args>(args)...);
  }
  void pop_back() { std::destroy_at(data_ + --size_); }
  void clear() { Reset(); }
  // `items` must not lie in this vector.
  void append(Span<T> items) {
    reserve(size_ + items.size());
    for (const T& item : items) std::construct_at(data_ + size_++, item);
  }
  void insert(size_t index, T item) {
    push_back(std::move(item));
    std::rotate(begin() + index, end() - 1, end());
  }
  void erase(size_t index) {
    std::rotate(begin() + index, begin() + index + 1, end());
    pop_back();
  }
  // Nor must `value`.
  void resize(size_t count, const T& value = T()) {
    while (size_ > count) pop_back();
    reserve(count);
    for (; size_ < count; ++size_) std::construct_at(data_ + size_, value);
  }
  void reserve(size_t count) {
    if (count > capacity_) Grow(std::max<size_t>(count, 2 * capacity_));
  }

  bool contains(const T& item) const {
    return std::find(begin(), end(), item) != end();
  }
  bool operator==(const SmallVector& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  T* inline_data() { return reinterpret_cast<T*>(storage_); }

  [[gnu::noinline]] void Grow(size_t capacity) {
    T* grown = std::allocator<T>().allocate(capacity);
    const uint32_t size = size_;
    std::uninitialized_move(begin(), end(), grown);
    Reset();
    data_ = grown;
    size_ = size;
    capacity_ = capacity;
  }

  void Free() {
    std::destroy(begin(), end());
    if (capacity_ > kInline) std::allocator<T>().deallocate(data_, capacity_);
  }

  void Reset() {
    Free();
    data_ = inline_data();
    size_ = 0;
    capacity_ = kInline;
  }

  // This vector must be empty.
  void Take(SmallVector& other) {
    if (other.capacity_ > kInline) {
      data_ = std::exchange(other.data_, other.inline_data());
      size_ = std::exchange(other.size_, 0);
      capacity_ = std::exchange(other.capacity_, kInline);
      return;
    }
    for (T& item : other) std::construct_at(data_ + size_++, std::move(item));
    other.Reset();
  }

  alignas(T) std::byte storage_[sizeof(T[kInline])];
  T* data_ = inline_data();
  uint32_t size_ = 0;
  uint32_t capacity_ = kInline;
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_SMALL_VECTOR_H_
