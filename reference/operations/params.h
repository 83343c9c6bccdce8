// The parameters of operations: what they know besides their operands.

#ifndef REFERENCE_OPERATIONS_PARAMS_H_
#define REFERENCE_OPERATIONS_PARAMS_H_

#include <cstdint>
#include <string>
#include <variant>

#include "reference/dtypes/dtype.h"
#include "reference/dtypes/shape.h"

namespace tracespec {

// For the reductions, and concatenate, rev and transpose.
struct AxesParams {
  Axes axes;
  bool operator==(const AxesParams&) const = default;
};

// For reshape; for broadcast_in_dim, with where each operand axis goes; for
// iota, with the one axis that counts.
struct ShapeParams {
  Shape shape;
  Axes axes;
  bool operator==(const ShapeParams&) const = default;
};

struct ConvertParams {
  DType dtype;
  bool weak;
  bool operator==(const ConvertParams&) const = default;
};

struct PowerParams {
  int64_t exponent;
  bool operator==(const PowerParams&) const = default;
};

// Where a small array lies in a large one. Slice reads the window and has the
// small shape as its result; pad writes the window and has the large one.
struct WindowParams {
  Shape shape;
  Shape starts;
  Shape strides;
  bool operator==(const WindowParams&) const = default;
};

struct GatherParams {
  bool clamp;  // Otherwise an index that is out of range reads zeros.
  bool operator==(const GatherParams&) const = default;
};

struct ScatterMulParams {
  bool unique_indices;  // The caller's promise that no block is named twice.
  bool operator==(const ScatterMulParams&) const = default;
};

// A running total along one axis.
struct CumulativeParams {
  int64_t axis;
  bool reverse;  // Whether it runs from the end.
  bool operator==(const CumulativeParams&) const = default;
};

// The first `num_keys` operands decide the order, the earliest first.
struct SortParams {
  int64_t axis;
  bool is_stable;  // Whether ties must keep their order. Here they always do.
  int64_t num_keys;
  bool operator==(const SortParams&) const = default;
};

struct TopKParams {
  int64_t k;
  int64_t axis;
  bool is_stable;
  bool operator==(const TopKParams&) const = default;
};

// The result's axes are the batch, then what is left of each operand.
struct DotDimensions {
  Axes lhs_contracting;
  Axes rhs_contracting;
  Axes lhs_batch;
  Axes rhs_batch;
  bool operator==(const DotDimensions&) const = default;
};

// Which part of a matrix is read.
struct TriangleParams {
  bool lower;
  bool unit_diagonal;  // Whether the diagonal is taken to hold ones.
  bool operator==(const TriangleParams&) const = default;
};

struct FactorParams {
  bool full_matrices;  // Whether the unitary factors are square.
  bool operator==(const FactorParams&) const = default;
};

using OperationParams =
    std::variant<std::monostate, AxesParams, ShapeParams, ConvertParams,
                 PowerParams, WindowParams, GatherParams, CumulativeParams,
                 SortParams, TopKParams, DotDimensions, ScatterMulParams,
                 TriangleParams, FactorParams>;

// As in a printed program.
std::string ToString(const OperationParams& params);

}  // namespace tracespec

#endif  // REFERENCE_OPERATIONS_PARAMS_H_
