// Keeps nested control flow from taking time exponential in its depth.
//
// A loop derives its body until the carry settles, and a cond derives its
// branches until they agree. Each time, the programs inside are derived again.
// So while the outermost derivation runs, all that it has derived is kept.

#ifndef REFERENCE_HIGHER_ORDER_DERIVATION_MEMO_H_
#define REFERENCE_HIGHER_ORDER_DERIVATION_MEMO_H_

#include <any>
#include <map>
#include <string>
#include <string_view>

#include "reference/base/axis_scope.h"
#include "reference/core/primitive.h"
#include "reference/ir/program.h"

namespace tracespec {

// All that a derived program depends on, besides the original.
struct Derivation {
  bool operator==(const Derivation&) const = default;

  std::string_view transform;
  std::vector<Mask> masks;
  Types types;
  BatchDims dims;
  std::string axis;
  std::vector<BoundAxis> bound_axes = AxisScope::BoundAxes();
};

class DerivationMemo {
 public:
  // What `derive` gave for the same program and derivation, or gives now.
  // `closure` is the part of the result that may have captured tracers.
  template <typename Derived, typename Derive>
  static Derived Remembered(const Program& program, Derivation how,
                            Closure Derived::* closure, const Derive& derive) {
    const DerivationMemo* outermost = Context().derivations;
    if (!outermost) {
      const DerivationMemo memo;
      return derive();
    }
    if (const std::any* known = outermost->Find(program, how))
      return std::any_cast<Derived>(*known);
    Derived derived = derive();
    // The trace of such a tracer may have ended by next time.
    if (!(derived.*closure).captured_tracer())
      outermost->entries_.emplace(&program,
                                  Entry{Rc(&program), std::move(how), derived});
    return derived;
  }

 private:
  struct Entry {
    Rc<const Program> program;  // So that no other gets its address.
    Derivation how;
    std::any derived;
  };

  DerivationMemo() = default;

  const std::any* Find(const Program& program, const Derivation& how) const {
    for (auto [entry, end] = entries_.equal_range(&program); entry != end;
         ++entry) {
      if (entry->second.how == how) return &entry->second.derived;
    }
    return nullptr;
  }

  ContextScope<&TracingContext::derivations> scope_{this};
  mutable std::multimap<const Program*, Entry> entries_;
};

}  // namespace tracespec

#endif  // REFERENCE_HIGHER_ORDER_DERIVATION_MEMO_H_
