// A lowered program as a few large steps over memory, for any backend to run.

#ifndef REFERENCE_COMPILER_SCHEDULE_H_
#define REFERENCE_COMPILER_SCHEDULE_H_

#include <cstdint>
#include <variant>
#include <vector>

#include "reference/compiler/view.h"
#include "reference/ir/program.h"

namespace tracespec {

// One thing that a Fusion does for each element.
struct Instruction {
  enum class Kind : uint8_t { kLoad, kCompute, kStore, kReduce };

  Kind kind;
  // Of the value that it makes, or for a store or a reduction, takes.
  DType dtype;
  const Operation* operation = nullptr;  // For kCompute and kReduce.
  SmallVector<uint32_t, 3> operands;     // Earlier instructions.
  // Which of the Fusion's views it reads or writes. A reduction's has a stride
  // of zero along the axes that it reduces.
  uint32_t view = 0;
};

// One loop over a shape that has no axis of size 1.
struct Fusion {
  Shape shape;
  std::vector<Instruction> instructions;
  std::vector<View> views;
};

// Views of the shapes [batch, m, k] and [batch, k, n], whose rows or columns
// are dense, as BLAS wants them.
struct Product {
  View left;
  View right;
  StorageId result;
};

// A gather or a scatter. The operands after the first are contiguous. A
// scatter's first is dense, and its result has the same strides.
struct Indexing {
  const Operation* operation;
  SmallVector<View, 3> operands;
  StorageId result;
};

// Anything else: an equation that runs on arrays, which are contiguous.
struct Call {
  const Equation* equation;
  std::vector<View> operands;
  StorageId first_result;
};

struct Step {
  std::variant<Fusion, Product, Indexing, Call> work;
  // The storages that it is the first to write, other than a Call's results.
  SmallVector<StorageId, 2> makes;
};

struct Schedule {
  Rc<const Program> program;  // The steps point into it.
  // What each storage holds. The first are the program's inputs.
  std::vector<Type> storages;
  std::vector<std::pair<StorageId, Array>> constants;
  std::vector<Step> steps;
  // Each is all of a storage, in order.
  std::vector<View> outputs;
};

// Whether every backend's Fusions may compute in that dtype. They may copy any.
bool IsFusable(DType dtype);

// Whether it is worth some trouble to update such a value in place.
bool IsCostlyToCopy(const Type& type);

// What a backend's Fusions can do beyond that.
struct FusionAbilities {
  // Any elementwise operation, sum, product or extreme, in any dtype. Its
  // Products may then be complex, or of 16 bits.
  bool computes_anything = false;
  // If it is set, an operation that it refuses is left to a Call.
  bool (*has_kernel)(Opcode) = nullptr;
  // Whether several small Fusions cost less than writing an array twice.
  bool has_cheap_steps = true;
  size_t most_instructions = SIZE_MAX;  // Apart from the stores of its values.
};

// Changes of layout become views. Elementwise operations of one shape, and the
// reductions of their results, become one Fusion wherever no other step must
// come between; a value that only its own Fusion uses is never stored.
Schedule MakeSchedule(Rc<const Program> program,
                      FusionAbilities abilities = {});

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_SCHEDULE_H_
