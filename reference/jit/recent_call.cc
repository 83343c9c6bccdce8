#include "reference/jit/recent_call.h"

#include <algorithm>

#include "reference/base/axis_scope.h"
#include "reference/core/leak_check.h"

namespace tracespec {
namespace {

bool IsPlainCall(ArraySpan arguments) {
  const auto is_buffer = [](const Array& x) {
    return x.node()->kind() == ArrayNode::Kind::kBuffer;
  };
  return !AxisScope::is_active() && !LeakCheckScope::is_active() &&
         std::ranges::all_of(arguments, is_buffer);
}

}  // namespace

void RecentCall::Remember(const FlatCall& call,
                          Rc<const StagedFunction> staged) {
  const Arguments& given = call.arguments();
  const auto is_array = [](const Tree& argument) {
    return argument.As<Array>() != nullptr;
  };
  if (!std::ranges::all_of(given.positional, is_array) ||
      !given.keywords.empty() || call.chosen().size() != given.size() ||
      !staged->captured.empty() || !IsPlainCall(call.leaves()))
    return;
  const std::scoped_lock lock(mutex_);
  types_ = TypesOf(call.leaves());
  context_ = JitKey::Current();
  std::swap(staged_, staged);  // The old one is destroyed outside the lock.
}

void RecentCall::Forget() {
  Rc<const StagedFunction> old;  // It is destroyed outside the lock.
  const std::scoped_lock lock(mutex_);
  std::swap(staged_, old);
}

Rc<const StagedFunction> RecentCall::Find(ArraySpan arguments) const {
  if (!IsPlainCall(arguments)) return nullptr;
  const std::scoped_lock lock(mutex_);
  const bool is_alike =
      std::ranges::equal(types_, arguments, {}, {}, &Array::type) &&
      context_ == JitKey::Current();
  return is_alike ? staged_ : nullptr;
}

}  // namespace tracespec
