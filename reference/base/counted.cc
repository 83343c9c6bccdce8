#include "reference/base/counted.h"

#include <array>
#include <new>
#include <vector>

namespace tracespec {
namespace {

constexpr int kMaxNestedDestructors = 64;

constinit thread_local int nested_destructors = 0;

// Objects that lie too deep to destroy in place. The outermost call takes them.
// A chain needs no allocation here, so it can be freed when memory has run out.
class Postponed {
 public:
  bool empty() const { return count_ == 0; }

  void Push(const Counted* object) {
    if (count_ < first_.size()) {
      first_[count_++] = object;
      return;
    }
    try {
      if (!rest_) rest_ = new std::vector<const Counted*>;
      rest_->push_back(object);
      ++count_;
    } catch (const std::bad_alloc&) {
      return;  // To leak it is better than to end the process.
    }
  }

  const Counted* Pop() {
    if (--count_ < first_.size()) {
      if (count_ == 0) delete std::exchange(rest_, nullptr);
      return first_[count_];
    }
    const Counted* object = rest_->back();
    rest_->pop_back();
    return object;
  }

 private:
  size_t count_ = 0;
  std::array<const Counted*, 16> first_ = {};
  std::vector<const Counted*>* rest_ = nullptr;
};

constinit thread_local Postponed postponed;

}  // namespace

void Counted::Destroy() const {
  if (nested_destructors == kMaxNestedDestructors) return postponed.Push(this);
  ++nested_destructors;
  delete this;
  while (nested_destructors == 1 && !postponed.empty()) delete postponed.Pop();
  --nested_destructors;
}

}  // namespace tracespec
