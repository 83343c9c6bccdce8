#include "reference/backends/cpu/kernels.h"

#include <algorithm>
#include <stdexcept>

#include "reference/backends/cpu/scalar_functions.h"
#include "reference/base/format.h"

namespace tracespec::cpu {

void FailNoKernel(Opcode opcode) {
  throw std::logic_error(
      Format("`{}` has no kernel for this dtype", InfoOf(opcode).name));
}

namespace {

DType Widened(DType dtype) {
  if (SizeOf(dtype) >= 4) return dtype;
  if (IsFloating(dtype)) return DType::kFloat32;
  return IsSigned(dtype) ? DType::kInt32 : DType::kUint32;
}

using Arithmetic = Array (*)(const Operation&, ArraySpan, const Type&);

// Narrow dtypes have no arithmetic of their own: they use that of 32 bits.
Array Compute(Arithmetic kernel, const Operation& operation, ArraySpan in,
              const Type& result) {
  if (SizeOf(in[0].dtype()) >= 4) return kernel(operation, in, result);
  if (in[0].dtype() == DType::kBool && operation.opcode == Opcode::kNot) {
    const bool* x = in[0].buffer()->data<bool>();
    return Generate(result, [&](int64_t i) { return !x[i]; });
  }
  Arrays wide;
  for (const Array& x : in) wide.push_back(Convert(x, Widened(x.dtype())));
  return Convert(
      kernel(operation, wide, result.WithDType(Widened(result.dtype()), false)),
      result);
}

Array OtherElementwise(const Operation& operation, ArraySpan in,
                       const Type& result) {
  using enum OtherElementwiseOpcode;
  switch (static_cast<OtherElementwiseOpcode>(operation.opcode)) {
    case kConvertElementType:
      return Convert(in[0], result);
    case kIntegerPow:
      return Compute(Unary, operation, in, result);
    case kSelectN:
      return Select(in, result);
    case kStopGradient:
      return Retyped(in[0], result);
  }
  FailNoKernel(operation.opcode);
}

Array Layout(const Operation& operation, ArraySpan in, const Type& result) {
  using enum LayoutOpcode;
  switch (static_cast<LayoutOpcode>(operation.opcode)) {
    case kBroadcastInDim:
      return Broadcast(in[0], operation.get<ShapeParams>().axes, result);
    case kConcatenate:
      return Concatenate(in, operation.get<AxesParams>().axes[0], result);
    case kIota:
      return Iota(operation.get<ShapeParams>().axes[0], result);
    case kPad:
      return Pad(in[0], operation.get<WindowParams>(), result);
    case kReshape:
      return Retyped(in[0], result);
    case kRev:
      return Reverse(in[0], operation.get<AxesParams>().axes);
    case kSlice:
      return Slice(in[0], operation.get<WindowParams>(), result);
    case kTranspose:
      return Transpose(in[0], operation.get<AxesParams>().axes);
  }
  FailNoKernel(operation.opcode);
}

Array GatherOrScatter(const Operation& operation, ArraySpan in,
                      const Type& result) {
  using enum IndexingOpcode;
  switch (static_cast<IndexingOpcode>(operation.opcode)) {
    case kGather:
      return Gather(operation, in[0], in[1], result);
    case kScatter:
    case kScatterAdd:
    case kScatterMax:
    case kScatterMin:
    case kScatterMul:
      return Scatter(operation, in, result);
  }
  FailNoKernel(operation.opcode);
}

Array LinearAlgebra(const Operation& operation, ArraySpan in,
                    const Type& result) {
  using enum LinearAlgebraOpcode;
  switch (static_cast<LinearAlgebraOpcode>(operation.opcode)) {
    case kCholesky:
      return Cholesky(in[0], result);
    case kTriangularSolve:
      return TriangularSolve(in[0], in[1], operation.get<TriangleParams>(),
                             result);
    case kDotGeneral:
      return Dot(in[0], in[1], operation.get<DotDimensions>(), result);
    case kSolve:
      return Solve(in[0], in[1], result);
  }
  FailNoKernel(operation.opcode);
}

}  // namespace

Arrays RunPlainKernel(const Operation& operation, ArraySpan in,
                      Span<Type> results) {
  const Type& result = results[0];
  if (std::ranges::none_of(results, &Type::size)) {
    Arrays empty;
    for (const Type& type : results)
      empty.push_back(Array(MakeRc<Buffer>(type)));
    return empty;
  }
  switch (operation.info().family) {
    case Family::kUnary:
      return {Compute(Unary, operation, in, result)};
    case Family::kBinary:
      return {Compute(Binary, operation, in, result)};
    case Family::kOtherElementwise:
      return {OtherElementwise(operation, in, result)};
    case Family::kBits:
      return {OnBits(operation, in, result)};
    case Family::kFactorization:
      return Factorize(operation, in[0], results);
    case Family::kLayout:
      return {Layout(operation, in, result)};
    case Family::kIndexing:
      return {GatherOrScatter(operation, in, result)};
    case Family::kReduction:
      return {Compute(Reduce, operation, in, result)};
    case Family::kCumulative:
      return {Compute(RunningTotals, operation, in, result)};
    case Family::kSorting:
      return InOrder(operation, in, results);
    case Family::kLinearAlgebra:
      return {Compute(LinearAlgebra, operation, in, result)};
  }
  FailNoKernel(operation.opcode);
}

}  // namespace tracespec::cpu
