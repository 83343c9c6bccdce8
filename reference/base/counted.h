// Intrusive reference counting.

#ifndef REFERENCE_BASE_COUNTED_H_
#define REFERENCE_BASE_COUNTED_H_

#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace tracespec {

class Counted;
template <typename T>
class Rc;

// Receives the objects that a Counted owns.
class ChildVisitor {
 public:
  virtual ~ChildVisitor() = default;
  virtual void Visit(const Counted& child) = 0;

  template <typename T>
  void operator()(const Rc<T>& child) {
    if (child) Visit(*child);
  }
};

// The base of every shared object. Destruction never recurses deeply, however
// long a chain of owners is.
class Counted {
 public:
  Counted() = default;
  Counted(const Counted&) = delete;
  Counted& operator=(const Counted&) = delete;
  virtual ~Counted() = default;

  // See recycling.h.
  static void* operator new(size_t size);
  static void operator delete(void* memory, size_t size);

  // For a cycle collector. Visits each reference that this object owns, once.
  // Leaving one out is safe: what it points to is then never collected.
  virtual void VisitChildren(ChildVisitor& /*visit*/) const {}
  // Empties what it caches, where that could lead back to this object.
  virtual void DropCache() const {}

  uint32_t use_count() const { return count_.load(std::memory_order_relaxed); }
  // Whether no other owner is left, nor still using it on another thread.
  bool is_unique() const { return count_.load(std::memory_order_acquire) == 1; }
  bool is_immortal() const { return use_count() >= kImmortal; }
  // Keeps the object forever, so that threads share it without counting.
  void MakeImmortal() const { count_.store(kImmortal); }

  void Retain() const {
    const uint32_t count = use_count();
    if (count >= kImmortal) return;
    // Without an owner, only its maker knows of it.
    if (count == 0) {
      count_.store(count + 1, std::memory_order_relaxed);
    } else {
      count_.fetch_add(1, std::memory_order_relaxed);
    }
  }
  void Release() const {
    const uint32_t count = count_.load(std::memory_order_acquire);
    if (count >= kImmortal) return;
    if (count == 1) {
      count_.store(0, std::memory_order_relaxed);
      Destroy();
    } else if (count_.fetch_sub(1, std::memory_order_acq_rel) == 1) {
      Destroy();
    }
  }

 private:
  static constexpr uint32_t kImmortal = uint32_t{1} << 31;

  void Destroy() const;

  mutable std::atomic<uint32_t> count_ = 0;
};

// An owning pointer to a Counted object on the heap. It may be null.
template <typename T>
class Rc {
 public:
  Rc() = default;
  Rc(std::nullptr_t) {}
  explicit Rc(T* object) : object_(object) {
    if (object_) object_->Retain();
  }
  Rc(const Rc& other) : Rc(other.object_) {}
  Rc(Rc&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  template <typename U>
    requires std::convertible_to<U*, T*>
  Rc(Rc<U> other) : object_(std::exchange(other.object_, nullptr)) {}
  Rc& operator=(Rc other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Rc() {
    if (object_) object_->Release();
  }

  T* get() const { return object_; }
  T& operator*() const { return *object_; }
  T* operator->() const { return object_; }
  explicit operator bool() const { return object_ != nullptr; }
  bool operator==(const Rc&) const = default;

 private:
  template <typename U>
  friend class Rc;

  T* object_ = nullptr;
};

template <typename T, typename... Args>
Rc<T> MakeRc(Args&&... args) {
  return Rc<T>(new T(std::forward<Args>(args)...));
}

template <typename T, typename... Args>
const T& MakeImmortal(Args&&... args) {
  const T* object = new T(std::forward<Args>(args)...);
  object->MakeImmortal();
  return *object;
}

}  // namespace tracespec

#endif  // REFERENCE_BASE_COUNTED_H_
