// A loop over tiny arrays, unrolled into steps on single numbers.
//
// Changes of layout vanish, since each element's place is known. What is left
// is simple enough to turn into machine code one step at a time.

#ifndef REFERENCE_COMPILER_SCALAR_LOOP_H_
#define REFERENCE_COMPILER_SCALAR_LOOP_H_

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "reference/compiler/schedule.h"

namespace tracespec {

// The number of an 8-byte place. It holds a number, or as an int64 an address.
using Cell = uint32_t;

struct ScalarStep {
  enum class Kind : uint8_t {
    kCompute,  // As the elementwise operation `opcode`.
    kCopy,
    kLoad,   // From `offset` bytes after the address in the first operand.
    kStore,  // The second operand, to that place.
  };

  Kind kind;
  DType dtype;  // Of the value that it makes or stores.
  Cell result = 0;
  std::array<Cell, 3> operands = {};
  int64_t offset = 0;
  Opcode opcode = {};
  DType operand_dtype = {};  // Of the first operand.
};

//   before; test; while (condition) { body; test }; after
struct ScalarLoop {
  // Rows that a scan reads or writes. The loop adds `stride` to `address`.
  struct Rows {
    Cell address;
    Cell stride;
  };

  std::vector<uint64_t> cells;  // As they start.
  // The caller fills these in. The loop leaves the last carry where the first
  // was.
  std::vector<Cell> addresses;  // Of the constants, and then the carry.
  std::vector<Rows> rows;       // The xs, and then the ys.
  std::optional<Cell> length;   // Of a scan.

  Mask writes_carry;
  std::vector<ScalarStep> before, test, body, after;
  Cell condition = 0;
};

// With no `condition`, it is a scan. It returns std::nullopt unless all work is
// on a few elements. Large arrays may be read and updated at an index. The
// result points into the schedules' constants.
std::optional<ScalarLoop> UnrollLoop(const Schedule& body,
                                     const Schedule* condition,
                                     size_t num_constants, size_t num_carry);

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_SCALAR_LOOP_H_
