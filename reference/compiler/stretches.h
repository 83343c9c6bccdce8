// Brings together the instructions of a Fusion that a backend can run as one.

#ifndef REFERENCE_COMPILER_STRETCHES_H_
#define REFERENCE_COMPILER_STRETCHES_H_

#include <cstdint>
#include <vector>

#include "reference/compiler/schedule.h"

namespace tracespec {

// Instructions of one dtype that follow one another.
struct Stretch {
  uint32_t begin;
  uint32_t end;
  Mask is_result;  // For each, whether an instruction after them needs it.
};

// Reorders `fusion`, so that the stretches of instructions that `can_join` are
// long. Each has from two to `longest` of them.
std::vector<Stretch> GatherStretches(Fusion& fusion,
                                     bool (*can_join)(const Instruction&),
                                     size_t longest);

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_STRETCHES_H_
