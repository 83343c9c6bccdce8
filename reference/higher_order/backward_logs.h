// What backward rules report besides cotangents: see WithLogs.

#ifndef REFERENCE_HIGHER_ORDER_BACKWARD_LOGS_H_
#define REFERENCE_HIGHER_ORDER_BACKWARD_LOGS_H_

#include <utility>
#include <vector>

#include "reference/base/context.h"
#include "reference/tree/flatten.h"

namespace tracespec {

// Collects the logs of the rules that run on this thread while it is the
// innermost scope. Whoever transposes under a trace of its own opens one, and
// passes the entries on as results of that trace.
class LogScope {
 public:
  // `logs` is None or a dict. Throws if one of its keys has been logged.
  static void Add(const Tree& logs);

  // A dict.
  Tree logs() const { return Tree::Dict(entries_); }
  // Appends the leaves to `arrays`. With no entries, the structure is None's.
  TreeDef Flatten(Arrays& arrays) const;

 private:
  std::vector<std::pair<Opaque, Tree>> entries_;
  ContextScope<&TracingContext::logs> scope_{this};
};

// Calls a user's backward rule. Only what it returns counts as its logs, even
// if it runs a backward pass of its own.
template <typename Rule>
Tree RunBackwardRule(const Rule& rule) {
  const LogScope inner;
  return rule();
}

// A log or a structured residual that comes out of a cond: a node with the
// fields `index`, the branch taken, and `branches`, a list with an item for
// each. Those of the other branches hold zeros.
Tree CondSum(const Array& index, Trees branches);
Opaque CondSumClass();

}  // namespace tracespec

#endif  // REFERENCE_HIGHER_ORDER_BACKWARD_LOGS_H_
