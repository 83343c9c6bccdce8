#include "reference/core/counted.h"

#include <vector>

namespace tracespec {
namespace {

constexpr int kMaxNestedDestructors = 64;

constinit thread_local int nested_destructors = 0;
// Objects that lie too deep to destroy in place. The outermost call takes them.
constinit thread_local std::vector<const Counted*>* postponed = nullptr;

void DestroyPostponed() {
  while (!postponed->empty()) {
    const Counted* object = postponed->back();
    postponed->pop_back();
    delete object;
  }
  delete std::exchange(postponed, nullptr);
}

}  // namespace

void Counted::Destroy() const {
  if (nested_destructors == kMaxNestedDestructors) {
    if (!postponed) postponed = new std::vector<const Counted*>;
    postponed->push_back(this);
    return;
  }
  ++nested_destructors;
  delete this;
  if (postponed && nested_destructors == 1) DestroyPostponed();
  --nested_destructors;
}

}  // namespace tracespec
