// The transforms that trace a function without changing what it computes.

#ifndef REFERENCE_JIT_JIT_H_
#define REFERENCE_JIT_JIT_H_

#include <cstdint>
#include <string>
#include <vector>

#include "reference/arguments/flat_call.h"
#include "reference/ir/program.h"
#include "reference/jit/ahead_of_time.h"
#include "reference/tree/function.h"

namespace tracespec {

// Where the arguments and results of a jitted function lie. See
// parallel/jit_shardings.h, which makes one.
class JitPlacement : public Counted {
 public:
  // What a trace depends on.
  virtual Tree key() const = 0;
  // Calls the function, which is being traced, on `leaves`.
  virtual FlatResult CallTraced(const FlatCall& call,
                                ArraySpan leaves) const = 0;
  // What happens to the leaves before each call, and to the result after it.
  virtual Arrays Admit(const FlatCall& call) const = 0;
  virtual Tree Settle(const Tree& result) const = 0;
};

struct JitOptions {
  // Arguments that the function sees as they are, and is traced again for.
  std::vector<int64_t> static_argnums;
  std::vector<std::string> static_argnames;
  // Arguments that the call may delete: see donation.h.
  std::vector<int64_t> donate_argnums;
  std::vector<std::string> donate_argnames;
  // Whether an empty list of positions follows from the names, and the reverse.
  bool infers_static = true;
  bool infers_donated = true;
  Rc<const JitPlacement> placement = nullptr;
};

Function Jit(Function f, JitOptions options = {});

// For a function from Jit. A leaf of the arguments may be a Type.
Rc<const TracedFunction> TraceAheadOfTime(const Function& jitted,
                                          const Arguments& arguments);
void ClearCache(const Function& jitted);

struct Jaxpr {
  std::string ToString() const { return tracespec::ToString(*closure.program); }

  Closure closure;
  Tree result;  // Its leaves are types.
};

// A leaf of the arguments may be a Type. EvalShape returns a tree of them.
Jaxpr MakeJaxpr(const Function& f, const Arguments& arguments,
                const std::vector<int64_t>& static_argnums = {});
Tree EvalShape(const Function& f, const Arguments& arguments);

// Runs a traced program in the current trace, so it can be transformed.
Arrays EvalJaxpr(const Program& program, ArraySpan consts, ArraySpan arguments);

// Which arguments of a call are chosen by position or by name.
class ArgumentChoice {
 public:
  explicit ArgumentChoice(std::vector<int64_t> positions = {})
      : positions_(std::move(positions)) {}
  // If it `infers` and one list is empty, the function's signature fills that
  // in.
  ArgumentChoice(const Function& f, std::vector<int64_t> positions,
                 std::vector<std::string> names, bool infers = true);

  bool is_empty() const { return positions_.empty() && names_.empty(); }

  // A negative position counts from the last positional argument.
  bool HasPosition(size_t position, size_t num_positional) const;
  bool HasName(std::string_view name) const;
  // The indices of the arguments that are not chosen.
  Axes Others(const Arguments& arguments) const;

  const std::vector<int64_t>& positions() const { return positions_; }
  const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<int64_t> positions_;
  std::vector<std::string> names_;
};

void RequireNotDonated(const Function& f, const ArgumentChoice& is_static,
                       const ArgumentChoice& donated);

// Throws unless the arguments that are not `traced` can be hashed.
void RequireHashable(const Function& f, const Arguments& arguments,
                     const Axes& traced);

}  // namespace tracespec

#endif  // REFERENCE_JIT_JIT_H_
