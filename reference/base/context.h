// All that a thread knows about the transforms that are running on it.
//
// No other thread-local variable of the reference changes what a program means.
// Each field is set by a scope, which restores it on any exit.

#ifndef REFERENCE_BASE_CONTEXT_H_
#define REFERENCE_BASE_CONTEXT_H_

#include <type_traits>
#include <utility>
#include <vector>

#include "reference/base/config.h"
#include "reference/base/location.h"

namespace tracespec {

class AxisScope;
class BlameScope;
class DerivationMemo;
class Device;
class HiPrim;
class LeakCheckScope;
class LogScope;
class Trace;

struct TracingContext {
  // The interpreter that Bind hands primitives to. Null is the one that
  // computes.
  Trace* trace = nullptr;

  // These two decide what a function traces to: see JitKey.
  Config config;
  const AxisScope* axes = nullptr;  // The innermost named axis.

  // These only shape errors.
  Location location;
  Location (*find_location)() =
      nullptr;  // If it is set, `location` is not known yet.
  const BlameScope* blame = nullptr;
  LeakCheckScope* leak_check = nullptr;
  int depth = 0;            // Of nested calls.
  bool no_tracing = false;  // Then a miss of the trace cache is an error.

  // These belong to one piece of work that is under way.
  const Device* device = nullptr;  // The one that this thread plays.
  LogScope* logs = nullptr;        // Where backward rules report to.
  const DerivationMemo* derivations = nullptr;
  const HiPrim* deriving_jvp =
      nullptr;  // Whose jvp rule is calling its lin rule.
  bool is_tracing_rule_early = false;

  // What a thread starts with when it works for this one, as each device of a
  // mesh does. It runs a finished program, so it needs no trace and no axes.
  // With the depth, recursion through threads ends too.
  TracingContext ForHelperThread() const {
    return {.config = config, .depth = depth};
  }
};

namespace internal {
inline constinit thread_local TracingContext context;
}  // namespace internal

inline TracingContext& Context() { return internal::context; }

// Sets one field for as long as it lives.
template <auto kField>
class ContextScope {
 public:
  using Value = std::remove_reference_t<decltype(Context().*kField)>;

  explicit ContextScope(Value value)
      : previous_(std::exchange(Context().*kField, value)) {}
  ContextScope(const ContextScope&) = delete;
  ContextScope& operator=(const ContextScope&) = delete;
  ~ContextScope() { Context().*kField = previous_; }

  const Value& previous() const { return previous_; }

 private:
  Value previous_;
};

struct BoundAxis {
  bool operator==(const BoundAxis&) const = default;

  NamedAxis axis;
  Mesh mesh;  // Empty for the axis of a vmap.
  // Whether types say which values vary along it: shard_map's check_vma.
  bool is_checked = false;
};

// The part of the context that a traced program depends on. A cache may reuse a
// trace only under an equal key.
struct JitKey {
  static JitKey Current();
  bool operator==(const JitKey&) const = default;

  Config config;
  std::vector<BoundAxis> axes;
  uint64_t generation = 0;  // How often the caches have been cleared.
};

// Every function is traced again when it is next called.
void clear_caches();

// Each thread has its own flags, and starts with the defaults.
inline const Config& CurrentConfig() { return Context().config; }
inline bool IsOn(Switch one) { return CurrentConfig().edition.Has(one); }
inline void SetConfig(const Config& config) { Context().config = config; }
using ConfigScope = ContextScope<&TracingContext::config>;

// Where the user's program is. In C++ it is the call site of the innermost
// transform, and in Python the line that called the reference.
inline Location CurrentLocation() {
  TracingContext& context = Context();
  if (context.find_location) [[unlikely]]
    context.location = std::exchange(context.find_location, nullptr)();
  return context.location;
}

// Sets the current location, if it is known.
class LocationScope {
 public:
  explicit LocationScope(Location location)
      : scope_(KnownOr(location, CurrentLocation())) {}

 private:
  static Location KnownOr(Location location, Location other) {
    return location.is_known() ? location : other;
  }

  ContextScope<&TracingContext::location> scope_;
};

// For a host language, whose stack costs time to read: `find` is called only if
// something asks for the current location meanwhile.
class DeferredLocationScope {
 public:
  explicit DeferredLocationScope(Location (*find)()) : finder_(find) {}

 private:
  ContextScope<&TracingContext::location> location_{Context().location};
  ContextScope<&TracingContext::find_location> finder_;
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_CONTEXT_H_
