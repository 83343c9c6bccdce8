// jit's in_shardings, out_shardings and device.

#ifndef REFERENCE_PARALLEL_JIT_SHARDINGS_H_
#define REFERENCE_PARALLEL_JIT_SHARDINGS_H_

#include <cstdint>
#include <optional>

#include "reference/jit/jit.h"
#include "reference/parallel/spec_tree.h"

namespace tracespec {

struct JitShardings {
  // Prefixes of the positional arguments that are traced, and of the result.
  // None leaves an array where it is.
  std::optional<SpecTree> in_shardings = {};
  std::optional<SpecTree> out_shardings = {};
  // In the place of both: the device that everything is moved to.
  std::optional<int64_t> device = {};
  // Whether a bare spec may refer to Config::entered_mesh, as in pjit.
  bool uses_entered_mesh = false;
};

// For JitOptions::placement.
Rc<const JitPlacement> Placement(JitShardings shardings);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_JIT_SHARDINGS_H_
