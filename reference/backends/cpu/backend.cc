#include "reference/backends/cpu/backend.h"

#include <algorithm>
#include <array>
#include <optional>

#include "reference/backends/cpu/compiled_plan.h"
#include "reference/backends/cpu/devices.h"
#include "reference/backends/cpu/eager_map.h"
#include "reference/backends/cpu/frame.h"
#include "reference/backends/cpu/kernels.h"
#include "reference/base/format.h"
#include "reference/compiler/optimize.h"
#include "reference/compiler/plan.h"

namespace tracespec {
namespace cpu {

void FailNoKernel(Opcode opcode) {
  throw std::logic_error(Format("opcode {} has no kernel for this dtype",
                                static_cast<int>(opcode)));
}

namespace {

std::optional<Array> MoveData(const Operation& operation, ArraySpan in,
                              const Type& result) {
  switch (operation.opcode) {
    case Opcode::kStopGradient:
    case Opcode::kReshape:
      return Retyped(in[0], result);
    case Opcode::kConvertElementType:
      return Convert(in[0], result);
    case Opcode::kSelectN:
      return Select(in, result);
    case Opcode::kBroadcastInDim:
      return Broadcast(in[0], operation.get<ShapeParams>().axes, result);
    case Opcode::kConcatenate:
      return Concatenate(in, operation.get<AxesParams>().axes[0], result);
    case Opcode::kIota:
      return Iota(operation.get<ShapeParams>().axes[0], result);
    case Opcode::kPad:
      return Pad(in[0], operation.get<WindowParams>(), result);
    case Opcode::kRev:
      return Reverse(in[0], operation.get<AxesParams>().axes);
    case Opcode::kSlice:
      return Slice(in[0], operation.get<WindowParams>(), result);
    case Opcode::kTranspose:
      return Transpose(in[0], operation.get<AxesParams>().axes);
    case Opcode::kGather:
      return Gather(operation, in[0], in[1], result);
    case Opcode::kScatter:
    case Opcode::kScatterAdd:
      return Scatter(operation, in, result);
    default:
      return std::nullopt;
  }
}

// The kernels stretch only scalars themselves.
Array Stretched(const Array& x, const Type& result) {
  if (x.ndim() == 0 || x.size() == result.size()) return x;
  return Broadcast(x, AxisRange(0, x.ndim()),
                   x.type().WithShape(result.shape()));
}

Array Compute(const Operation& operation, ArraySpan in, const Type& result) {
  const Opcode opcode = operation.opcode;
  if (opcode == Opcode::kDotGeneral)
    return Dot(in[0], in[1], operation.get<DotDimensions>(), result);
  if (opcode == Opcode::kSolve) return Solve(in[0], in[1], result);
  if (const auto* reduced = std::get_if<AxesParams>(&operation.params))
    return Reduce(opcode, in[0], reduced->axes, result);
  if (in.size() == 2) {
    return Binary(opcode, Stretched(in[0], result), Stretched(in[1], result),
                  result);
  }
  return Unary(operation, in[0], result);
}

// Whether the result is boolean whatever the operands are.
bool IsPredicate(Opcode opcode) {
  constexpr std::array kPredicates = {
      Opcode::kEq, Opcode::kNe, Opcode::kLt,      Opcode::kLe,
      Opcode::kGt, Opcode::kGe, Opcode::kIsFinite};
  return std::ranges::count(kPredicates, opcode) > 0;
}

DType Widened(DType dtype) {
  if (SizeOf(dtype) >= 4) return dtype;
  if (IsFloating(dtype)) return DType::kFloat32;
  return IsSigned(dtype) ? DType::kInt32 : DType::kUint32;
}

// Narrow dtypes have no arithmetic of their own: they use that of 32 bits.
Array ComputeWidened(const Operation& operation, ArraySpan operands,
                     const Type& result) {
  const DType narrow = operands[0].dtype();
  if (narrow == DType::kBool && operation.opcode == Opcode::kNot) {
    const bool* x = operands[0].buffer()->data<bool>();
    return Generate(result, [&](int64_t i) { return !x[i]; });
  }
  Arrays wide;
  for (const Array& operand : operands)
    wide.push_back(Convert(operand, Widened(operand.dtype())));

  const DType dtype =
      IsPredicate(operation.opcode) ? DType::kBool : Widened(result.dtype());
  return Convert(Compute(operation, wide, result.WithDType(dtype, false)),
                 result);
}

Array RunKernel(const Operation& operation, ArraySpan operands,
                const Type& result) {
  if (result.size() == 0) return Array(MakeRc<Buffer>(result));
  if (std::optional<Array> moved = MoveData(operation, operands, result))
    return *std::move(moved);
  if (SizeOf(operands[0].dtype()) < 4)
    return ComputeWidened(operation, operands, result);
  return Compute(operation, operands, result);
}

class Cpu final : public Backend {
 public:
  explicit Cpu(bool is_plain) : is_plain_(is_plain) {}

  Array Run(const Operation& operation, ArraySpan operands,
            const Type& result) const override {
    if (!is_plain_) {
      if (Array mapped = TryEagerMap(operation.opcode, operands, result);
          !mapped.is_null())
        return mapped;
    }
    Array value = RunKernel(operation, operands, result);
    // The kernels take no care of sharding.
    if (value.type().sharding() != result.sharding())
      return Retyped(value, result);
    return value;
  }

  bool TryScatterInPlace(Array& target, const Axes& order,
                         const Operation& scatter, const Array& indices,
                         const Array& updates) const override {
    if (is_plain_ || !IsWritable(target) || updates.size() == 0) return false;
    ScatterInto(const_cast<Buffer&>(*target.buffer()), order, scatter, indices,
                updates);
    return true;
  }

  Rc<const Executable> Compile(Rc<const Program> lowered) const override {
    if (is_plain_) return MakePlan(*lowered, *this);
    return MakeCompiledPlan(Optimize(*lowered, *this), *this);
  }

  Rc<const MeshExecutable> Compile(Rc<const Program> lowered,
                                   Mesh mesh) const override {
    return MakeMeshPlan(*lowered, mesh, *this);
  }

 private:
  bool is_plain_;
};

}  // namespace
}  // namespace cpu

const Backend& CpuBackend() {
  static const cpu::Cpu kCpu(/*is_plain=*/false);
  return kCpu;
}

const Backend& PlainCpuBackend() {
  static const cpu::Cpu kCpu(/*is_plain=*/true);
  return kCpu;
}

}  // namespace tracespec
