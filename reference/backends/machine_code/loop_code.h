// x86-64 code for a loop whose steps are too small to pay for calls of kernels.
// It is written in one pass, which takes microseconds.

#ifndef REFERENCE_BACKENDS_MACHINE_CODE_LOOP_CODE_H_
#define REFERENCE_BACKENDS_MACHINE_CODE_LOOP_CODE_H_

#include <cstdint>
#include <functional>

#include "reference/compiler/scalar_loop.h"

namespace tracespec::machine_code {

// What computes a step that has no instruction. It is called with a count of 1.
using Kernel = void (*)(void* result, const void* x, const void* y,
                        const void* z, int64_t count, int64_t unused);
using KernelOfStep = Kernel (*)(const ScalarStep& step);

// A function that runs the loop on a copy of its cells. It is empty on another
// processor, or if the system allows no new code.
std::function<void(uint64_t* cells)> Assemble(const ScalarLoop& loop,
                                              KernelOfStep kernel_of);

}  // namespace tracespec::machine_code

#endif  // REFERENCE_BACKENDS_MACHINE_CODE_LOOP_CODE_H_
