// What a backend can be asked to compute.

#ifndef REFERENCE_OPERATIONS_OPERATION_H_
#define REFERENCE_OPERATIONS_OPERATION_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "reference/dtypes/dtype.h"
#include "reference/dtypes/shape.h"

namespace tracespec {

enum class Opcode : uint8_t {
  // Elementwise, one operand.
  kAbs,
  kAtan,
  kCeil,
  kConj,
  kCos,
  kCosh,
  kErf,
  kExp,
  kExpm1,
  kFloor,
  kImag,
  kIntegerPow,
  kIsFinite,
  kLog,
  kLog1p,
  kLogistic,
  kNeg,
  kNot,
  kReal,
  kRound,
  kRsqrt,
  kSign,
  kSin,
  kSinh,
  kSqrt,
  kStopGradient,
  kTan,
  kTanh,
  // Elementwise, two operands. A scalar, or an axis of size 1, is stretched.
  kAdd,
  kAnd,
  kAtan2,
  kComplex,
  kDiv,
  kEq,
  kGe,
  kGt,
  kLe,
  kLt,
  kMax,
  kMin,
  kMul,
  kNe,
  kOr,
  kPow,
  kRem,
  kSub,
  kXor,
  // Other elementwise operations.
  kConvertElementType,
  kSelectN,
  // Moving data.
  kBroadcastInDim,
  kConcatenate,
  kIota,
  kPad,
  kReshape,
  kRev,
  kSlice,
  kTranspose,
  // Indexing.
  kGather,
  kScatter,
  kScatterAdd,
  // Reductions.
  kArgmax,
  kArgmin,
  kCumsum,
  kReduceMax,
  kReduceMin,
  kReduceProd,
  kReduceSum,
  // Linear algebra.
  kDotGeneral,
  kSolve,
};

inline bool IsElementwise(Opcode opcode) { return opcode <= Opcode::kSelectN; }

constexpr bool IsScatter(Opcode opcode) {
  return opcode == Opcode::kScatter || opcode == Opcode::kScatterAdd;
}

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

// The result's axes are the batch, then what is left of each operand.
struct DotDimensions {
  Axes lhs_contracting;
  Axes rhs_contracting;
  Axes lhs_batch;
  Axes rhs_batch;
  bool operator==(const DotDimensions&) const = default;
};

struct Operation {
  template <typename Params>
  const Params& get() const {
    return std::get<Params>(params);
  }
  std::string ParamsToString() const;
  bool operator==(const Operation&) const = default;

  Opcode opcode;
  std::variant<std::monostate, AxesParams, ShapeParams, ConvertParams,
               PowerParams, WindowParams, GatherParams, DotDimensions>
      params;
};

}  // namespace tracespec

#endif  // REFERENCE_OPERATIONS_OPERATION_H_
