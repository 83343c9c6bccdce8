// Branches and loops that stay in a traced program, whatever their operands'
// values.

#ifndef REFERENCE_CONTROL_CONTROL_FLOW_H_
#define REFERENCE_CONTROL_CONTROL_FLOW_H_

#include <optional>
#include <vector>

#include "reference/control/checkpoint_policies.h"
#include "reference/tree/function.h"

namespace tracespec {

// A predicate that is a number means "is not zero".
Tree Cond(const Tree& predicate, const Function& if_true,
          const Function& if_false, std::vector<Tree> operands);
// An index that is out of range is clamped.
Tree Switch(const Tree& index, const std::vector<Function>& branches,
            std::vector<Tree> operands);

struct ScanOptions {
  // An integer. It is needed only if there is nothing to scan over.
  Tree length;
  bool reverse = false;
};

// `body` takes (carry, x) and returns (carry, y). The result is the last carry
// and the stacked ys.
Tree Scan(const Function& body, const Tree& init, const Tree& xs,
          const ScanOptions& options = {});
// lax.map: a scan with no carry. With a batch size, each step is a vmap over
// that many rows.
Tree Map(const Function& f, const Tree& xs,
         std::optional<int64_t> batch_size = {});

// Reverse mode can't pass through it.
Tree WhileLoop(const Function& condition, const Function& body,
               const Tree& init);
// `body` takes (i, carry). With known bounds it is a scan, and otherwise a
// while loop.
Tree ForiLoop(const Tree& lower, const Tree& upper, const Function& body,
              const Tree& init);

// The same function, whose intermediate values the backward pass computes again
// and does not keep, except for those that `policy` saves.
Function Checkpoint(Function f, std::vector<int64_t> static_argnums = {},
                    Rc<const CheckpointPolicy> policy = nullptr);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_CONTROL_FLOW_H_
