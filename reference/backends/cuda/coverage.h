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
// reduction or a scatter. It is empty if there is none.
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
      {kErfInv, "ErfInv"},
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
      {kClz, "Clz"},
      {kPopulationCount, "PopulationCount"},
      {kShiftLeft, "ShiftLeft"},
      {kShiftRightArithmetic, "ShiftRightArithmetic"},
      {kShiftRightLogical, "ShiftRightLogical"},
      {kThreefry2x32, "Threefry"},
      {kScatterAdd, "Add"},
      {kScatterMax, "Max"},
      {kScatterMin, "Min"},
      {kScatterMul, "Mul"},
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
  constexpr Opcode kOthers[] = {kArgmax,
                                kArgmin,
                                kBitcastConvertType,
                                kBroadcastInDim,
                                kCholesky,
                                kConcatenate,
                                kConvertElementType,
                                kCumprod,
                                kCumsum,
                                kDotGeneral,
                                kEigh,
                                kGather,
                                kIota,
                                kLu,
                                kPad,
                                kQr,
                                kReshape,
                                kRev,
                                kScatter,
                                kSelectN,
                                kSlice,
                                kSolve,
                                kSort,
                                kStopGradient,
                                kSvd,
                                kTopK,
                                kTranspose,
                                kTriangularSolve};
  return !DeviceFunctionOf(opcode).empty() ||
         std::ranges::count(kOthers, opcode) > 0;
}

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_COVERAGE_H_
