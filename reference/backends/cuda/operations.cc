#include "reference/backends/cuda/operations.h"

#include <algorithm>
#include <iterator>
#include <limits>

#include "reference/backends/cpu/backend.h"
#include "reference/backends/cuda/coverage.h"
#include "reference/backends/cuda/launch.h"
#include "reference/backends/cuda/memory.h"
#include "reference/backends/cuda/plan.h"
#include "reference/compiler/planned.h"
#include "reference/ir/builder.h"

namespace tracespec::cuda {
namespace {

// Most operations become a program of one equation, and get their kernels as
// any program does. The others are here.
class OperationRunner {
 public:
  explicit OperationRunner(const Target& target)
      : target_(target), stream_(target.gpus.CurrentStream()) {}

  Array Run(const Operation& operation, ArraySpan in,
            const Type& result) const {
    if (result.size() == 0) return Array(MakeRc<Buffer>(result));
    if (std::ranges::any_of(in, [](const Array& x) { return x.size() == 0; }))
      return OfEmpty(operation, in, result);
    using enum Opcode;
    const Opcode opcode = operation.opcode;
    if (opcode == kIota)
      return Iota(operation.get<ShapeParams>().axes[0], result);
    if (opcode == kArgmax || opcode == kArgmin || opcode == kCumsum)
      return AlongAxis(operation, in[0], result);
    if (opcode == kSolve) return Solve(in[0], in[1], result);
    if (opcode == kDotGeneral) return Dot(operation, in, result);
    return AsProgram(operation, in, result);
  }

 private:
  Array AsProgram(const Operation& operation, ArraySpan in,
                  const Type& result) const {
    ProgramBuilder builder;
    Vars inputs;
    for (const Array& operand : in)
      inputs.push_back(builder.AddInput(operand.type()));
    const Var output = builder.AddEquation(
        *MakeRc<Planned>("operation", operation, result), inputs, {result}, {});
    return MakeGpuPlan(builder.Finish({output}).program, target_)->Run(in)[0];
  }

  // The storages of `launch` are the operands, and then the result.
  Array RunKernel(Launch launch, Arrays arrays, const Type& result) const {
    arrays.push_back(NewArray(stream_, result));
    std::vector<Address> addresses;
    for (Array& array : arrays)
      addresses.push_back(AddressOf(array = OnStream(stream_, array)));
    const auto lock = target_.gpus.Lock();
    launch.kernel = target_.gpus.Load({&launch.source})[0];
    launch.Run(stream_, addresses);
    return arrays.back();
  }

  Array Converted(const Array& x, const Type& result) const {
    return AsProgram({Opcode::kConvertElementType,
                      ConvertParams{result.dtype(), result.weak_type()}},
                     {x}, result);
  }

  Array Transposed(const Array& x, const Axes& order) const {
    return AsProgram({Opcode::kTranspose, AxesParams{order}}, {x},
                     Type(x.dtype(), Pick(x.shape(), order)));
  }

  Array OfEmpty(const Operation& operation, ArraySpan in,
                const Type& result) const {
    if (IsScatter(operation.opcode)) return Retyped(in[0], result);
    if (operation.opcode == Opcode::kConcatenate) {
      Arrays parts;
      std::ranges::copy_if(in, std::back_inserter(parts), &Array::size);
      return AsProgram(operation, parts, result);
    }
    const Array identity =
        Array::Filled(Type(result.dtype(), {}),
                      operation.opcode == Opcode::kReduceProd ? 1 : 0);
    return AsProgram({Opcode::kBroadcastInDim, ShapeParams{result.shape()}},
                     {OnStream(stream_, identity)}, result);
  }

  Array Iota(int64_t axis, const Type& result) const {
    KernelWriter kernel(result.size());
    kernel.ForEach(result.size());
    const std::string inner = kernel.Number(NumElements(
                          Span<int64_t>(result.shape()).subspan(axis + 1))),
                      extent = kernel.Number(result.shape()[axis]);
    kernel.Line(Format("{}[i] = Convert<{}>(i / {} % {});",
                       kernel.Pointer(result.dtype(), 0),
                       ElementName(result.dtype()), inner, extent));
    return RunKernel(kernel.Finish(), {}, result);
  }

  // A thread walks each line along the axis.
  Array AlongAxis(const Operation& operation, const Array& x,
                  const Type& result) const {
    const auto* running = std::get_if<CumulativeParams>(&operation.params);
    const int64_t axis = running ? running->axis
                                 : operation.get<AxesParams>().axes[0],
                  length = x.shape()[axis];
    KernelWriter kernel(x.size());
    kernel.ForEach(x.size() / length);
    kernel.Line(Format("const i64 length = {};", kernel.Number(length)));
    kernel.Line(Format(
        "const i64 step = {}, first = i / step * length * step + i % step;",
        kernel.Number(
            NumElements(Span<int64_t>(x.shape()).subspan(axis + 1)))));
    const std::string line = kernel.Pointer(x.dtype(), 0) + " + first",
                      out = kernel.Pointer(result.dtype(), 1);
    kernel.Line(
        running
            ? Format("RunningSums({0} + {2}, {1} + first + {2}, length, {3});",
                     line, out, running->reverse ? "(length - 1) * step" : "0",
                     running->reverse ? "-step" : "step")
            : Format("{}[i] = PlaceOfExtreme({}, length, step, {});", out, line,
                     operation.opcode == Opcode::kArgmax));
    return RunKernel(kernel.Finish(), {x}, result);
  }

  Array Dot(const Operation& operation, ArraySpan in,
            const Type& result) const {
    const DType dtype = result.dtype();
    if (IsFloating(dtype) && SizeOf(dtype) < 4) {
      const auto widened = [&](const Array& x) {
        return Converted(x, Type(DType::kFloat32, x.shape()));
      };
      return Converted(Dot(operation, {widened(in[0]), widened(in[1])},
                           Type(DType::kFloat32, result.shape())),
                       result);
    }
    if (IsInexact(dtype) &&
        std::max({in[0].size(), in[1].size(), result.size()}) <=
            std::numeric_limits<int32_t>::max())
      return AsProgram(operation, in, result);

    // cuBLAS has neither integers nor 64-bit sizes.
    const auto& [left_sum, right_sum, left_batch, right_batch] =
        operation.get<DotDimensions>();
    const Axes rows = OtherAxes(in[0].ndim(), Concat(left_batch, left_sum)),
               columns =
                   OtherAxes(in[1].ndim(), Concat(right_batch, right_sum));
    KernelWriter kernel(result.size());
    kernel.ForEach(result.size());
    kernel.Line(
        Format("const i64 length = {};",
               kernel.Number(NumElements(Pick(in[0].shape(), left_sum)))));
    kernel.Line(Format("const i64 rows = {};",
                       kernel.Number(NumElements(Pick(in[0].shape(), rows)))));
    kernel.Line(
        Format("const i64 columns = {};",
               kernel.Number(NumElements(Pick(in[1].shape(), columns)))));
    kernel.Line(Format("const auto* row = {} + i / columns * length;",
                       kernel.Pointer(dtype, 0)));
    kernel.Line(
        Format("const auto* column = {} + (i / columns / rows * columns + i % "
               "columns) * length;",
               kernel.Pointer(dtype, 1)));
    kernel.Line(Format("{}[i] = InnerProduct(row, column, length);",
                       kernel.Pointer(dtype, 2)));
    return RunKernel(
        kernel.Finish(),
        {Transposed(in[0], Concat(left_batch, Concat(rows, left_sum))),
         Transposed(in[1], Concat(right_batch, Concat(columns, right_sum)))},
        result);
  }

  Array SwapLastAxes(const Array& x) const {
    Axes order = AxisRange(0, x.ndim());
    std::swap(order[x.ndim() - 1], order[x.ndim() - 2]);
    return Transposed(x, order);
  }

  // A copy that cuSOLVER may overwrite.
  Array ColumnMajor(const Array& x) const {
    const Array swapped = OnStream(stream_, SwapLastAxes(x));
    Array copy = NewArray(stream_, swapped.type());
    const auto lock = target_.gpus.Lock();
    stream_.Copy(AddressOf(copy), AddressOf(swapped), BytesOf(copy.type()));
    return copy;
  }

  Array Solve(const Array& a, const Array& b, const Type& result) const {
    const int64_t n = a.shape().back(), columns = b.shape().back(),
                  column_bytes = n * SizeOf(a.dtype());
    const Array factors = ColumnMajor(a), solutions = ColumnMajor(b);
    for (int64_t i = 0; i * n * n < a.size(); ++i) {
      const auto lock = target_.gpus.Lock();
      stream_.Solve({a.dtype(), n, columns,
                     AddressOf(factors) + i * n * column_bytes,
                     AddressOf(solutions) + i * columns * column_bytes});
    }
    return Retyped(SwapLastAxes(solutions), result);
  }

  const Target& target_;
  Stream& stream_;
};

}  // namespace

Arrays RunOperation(const Operation& operation, ArraySpan operands,
                    Span<Type> results, const Target& target) {
  // Reading an array copies it to the host, and using a result copies it back.
  if (!HasKernel(operation.opcode))
    return PlainCpuBackend().Run(operation, operands, results);
  return {OperationRunner(target).Run(operation, operands, results[0])};
}

}  // namespace tracespec::cuda
