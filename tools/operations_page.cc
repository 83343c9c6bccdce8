// Prints docs/operations.md.

#include <iostream>

#include "reference/backends/cuda/coverage.h"
#include "reference/base/format.h"
#include "reference/operations/operation.h"

int main() {
  using tracespec::Format;
  std::cout << R"(# Operations

`tools/bazel run //tools:operations_page` prints this page from `reference/operations/operations.tsv`.

These are what a backend computes. The CPU has a kernel for each. One that lacks a path on CUDA would go through the
host: its operands are copied there, the CPU's kernel runs, and the results are copied back when they are used.
*In `jax.lax`* says whether Python has the function and its `NAME_p`.

| Operation | Operands | Results | Takes | In `jax.lax` | On CUDA |
| --- | --- | --- | --- | --- | --- |
)";
  const auto count = [](int n, const char* otherwise) {
    return n < 0 ? otherwise : std::to_string(n);
  };
  for (const tracespec::OperationInfo& row : tracespec::kOperations) {
    std::cout << Format("| `{}` | {} | {} | {} | {} | {} |\n", row.name,
                        count(row.num_operands, "any number"),
                        count(row.num_results, "one for each"),
                        row.dtypes.description, row.is_in_lax ? "yes" : "no",
                        tracespec::cuda::HasKernel(row.opcode)
                            ? "on the device"
                            : "**through the host**");
  }
}
