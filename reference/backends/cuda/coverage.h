// Which operations have kernels for a GPU. The others go through the host, and
// docs/operations.md lists them.

#ifndef REFERENCE_BACKENDS_CUDA_COVERAGE_H_
#define REFERENCE_BACKENDS_CUDA_COVERAGE_H_

#include <algorithm>
#include <string_view>
#include <utility>

#include "reference/operations/operation.h"

namespace tracespec::cuda {

// The function of prelude.cuh that computes an element, or combines two for a
// reduction. It is empty if there is none.
constexpr std::string_view DeviceFunctionOf(Opcode opcode) {
  using enum Opcode;
  constexpr std::pair<Opcode, std::string_view> kFunctions[] = {
      {kAbs, "Abs"},
      {kAtan, "Atan"},
      {kCeil, "Ceil"},
      {kConj, "Conj"},
      {kCos, "Cos"},
      {kCosh, "Cosh"},
      {kErf, "Erf"},
      {kExp, "Exp"},
      {kExpm1, "Expm1"},
      {kFloor, "Floor"},
      {kImag, "Imag"},
      {kIntegerPow, "IntegerPow"},
      {kIsFinite, "IsFinite"},
      {kLog, "Log"},
      {kLog1p, "Log1p"},
      {kLogistic, "Logistic"},
      {kNeg, "Neg"},
      {kNot, "Not"},
      {kReal, "Real"},
      {kRound, "Round"},
      {kRsqrt, "Rsqrt"},
      {kSign, "Sign"},
      {kSin, "Sin"},
      {kSinh, "Sinh"},
      {kSqrt, "Sqrt"},
      {kTan, "Tan"},
      {kTanh, "Tanh"},
      {kAdd, "Add"},
      {kAnd, "And"},
      {kAtan2, "Atan2"},
      {kDiv, "Div"},
      {kEq, "Eq"},
      {kGe, "Ge"},
      {kGt, "Gt"},
      {kLe, "Le"},
      {kLt, "Lt"},
      {kMax, "Max"},
      {kMin, "Min"},
      {kMul, "Mul"},
      {kNe, "Ne"},
      {kOr, "Or"},
      {kPow, "Pow"},
      {kRem, "Rem"},
      {kSub, "Sub"},
      {kXor, "Xor"},
      {kComplex, "MakeComplex"},
      {kReduceMax, "Max"},
      {kReduceMin, "Min"},
      {kReduceProd, "Mul"},
      {kReduceSum, "Add"}};
  for (const auto& [each, name] : kFunctions) {
    if (each == opcode) return name;
  }
  return "";
}

constexpr bool HasKernel(Opcode opcode) {
  using enum Opcode;
  constexpr Opcode kOthers[] = {
      kArgmax,  kArgmin,     kBroadcastInDim, kConcatenate, kConvertElementType,
      kCumsum,  kDotGeneral, kGather,         kIota,        kPad,
      kReshape, kRev,        kScatter,        kScatterAdd,  kSelectN,
      kSlice,   kSolve,      kStopGradient,   kTranspose};
  return !DeviceFunctionOf(opcode).empty() ||
         std::ranges::count(kOthers, opcode) > 0;
}

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_COVERAGE_H_
