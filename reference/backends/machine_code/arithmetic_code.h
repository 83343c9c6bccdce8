// AVX2 code for the plain arithmetic of a Fusion. Its values then stay in
// registers, where kernels would store each and load it again. The results are
// the kernels' to the bit.

#ifndef REFERENCE_BACKENDS_MACHINE_CODE_ARITHMETIC_CODE_H_
#define REFERENCE_BACKENDS_MACHINE_CODE_ARITHMETIC_CODE_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "reference/compiler/stretches.h"

namespace tracespec::machine_code {

// Each value of a stretch has a register of its own.
inline constexpr size_t kLongestStretch = 15;

// False for all on another processor.
bool HasVectorCode(const Instruction& instruction);

struct ArithmeticCode {
  // `blocks` has the address of each instruction's block. A result must not
  // overlap an operand.
  using Function = void (*)(std::byte* const* blocks, int64_t count);

  std::vector<Function> functions;  // For each stretch.
  std::shared_ptr<const void> memory;
};

// The block of a value that `is_uniform` repeats one number. There are no
// functions if the system allows no new code.
ArithmeticCode Assemble(const Fusion& fusion, Span<Stretch> stretches,
                        const Mask& is_uniform);

}  // namespace tracespec::machine_code

#endif  // REFERENCE_BACKENDS_MACHINE_CODE_ARITHMETIC_CODE_H_
