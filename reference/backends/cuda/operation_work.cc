#include "reference/backends/cuda/operation_work.h"

#include <algorithm>
#include <stdexcept>

#include "reference/backends/cuda/indexing_kernels.h"
#include "reference/backends/cuda/reduction_kernels.h"
#include "reference/backends/cuda/scan_kernels.h"
#include "reference/backends/cuda/solver_steps.h"
#include "reference/backends/cuda/sort_kernels.h"
#include "reference/ir/program.h"

namespace tracespec::cuda {
namespace {

void AddIota(WorkList& list, int64_t axis, StorageId result) {
  const Lines lines(list.TypeOf(result).shape(), axis);
  AddFill(list, View::Of(result, {lines.outer, lines.length, lines.inner}),
          [](KernelWriter&) { return "c1"; });
}

void AddJoined(WorkList& list, Span<View> parts, int64_t axis,
               StorageId result) {
  View place = list.Whole(result);
  for (const View& part : parts) {
    place.shape = part.shape;
    if (part.size() > 0) AddMove(list, part, place);
    place.offset += part.shape[axis] * place.strides[axis];
  }
}

// Where an operand is empty, and this result is not.
void AddOfEmpty(WorkList& list, const Operation& operation, Span<View> in,
                StorageId result) {
  const Type type = list.TypeOf(result);
  const Family family = operation.info().family;
  if (operation.opcode == Opcode::kConcatenate)
    return AddJoined(list, in, operation.get<AxesParams>().axes[0], result);
  if (family == Family::kIndexing && operation.opcode != Opcode::kGather)
    return list.AddDuplicate(in[0], result);
  // A square unitary factor is the identity.
  if (family == Family::kFactorization) {
    const int64_t n = type.shape().back();
    return AddFill(list, View::Of(result, {type.size() / n / n, n, n}),
                   [](KernelWriter&) { return "c1 == c2"; });
  }
  AddFill(list, View::Of(result, {type.size()}), [&](KernelWriter&) {
    return operation.opcode == Opcode::kReduceProd ? "1" : "0";
  });
}

// cuBLAS has neither integers nor 64-bit sizes.
void AddSumOfProducts(WorkList& list, const DotDimensions& dimensions,
                      Span<View> in, StorageId result) {
  const auto& [left_sum, right_sum, left_batch, right_batch] = dimensions;
  const Axes rows = OtherAxes(std::ssize(in[0].shape),
                              Concat(left_batch, left_sum)),
             columns = OtherAxes(std::ssize(in[1].shape),
                                 Concat(right_batch, right_sum));
  const View whole = list.Whole(result);
  const Shape shape = Concat(whole.shape, Pick(in[0].shape, left_sum));
  const int64_t first_row = std::ssize(left_batch),
                first_column = first_row + std::ssize(rows),
                first_summed = std::ssize(whole.shape);
  const Axes summed = AxisRange(first_summed, std::ssize(shape));
  const View left = in[0]
                        .Transposed(Concat(left_batch, Concat(rows, left_sum)))
                        .Broadcast(shape,
                                   Concat(AxisRange(0, first_column), summed)),
             right =
                 in[1]
                     .Transposed(
                         Concat(right_batch, Concat(columns, right_sum)))
                     .Broadcast(shape, Concat(AxisRange(0, first_row),
                                              AxisRange(first_column,
                                                        std::ssize(shape))));
  AddReduction(list, Opcode::kReduceSum, list.DTypeOf(whole),
               in[0].size() >= in[1].size() ? left : right,
               whole.Broadcast(shape, AxisRange(0, first_summed)),
               [&](KernelWriter& kernel) {
                 const std::string x = ElementOf(kernel, list, left);
                 return Format("Mul(Widen({}), Widen({}))", x,
                               ElementOf(kernel, list, right));
               });
}

// Whether that has settled every result.
bool TryEmpty(WorkList& list, const Call& call) {
  const bool has_empty_operand =
      !std::ranges::all_of(call.operands, &View::size);
  if (!has_empty_operand && list.TypeOf(call.first_result).size() > 0)
    return false;
  for (StorageId i = 0; i < call.equation->num_results; ++i) {
    const StorageId result = call.first_result + i;
    if (list.TypeOf(result).size() == 0) {
      list.SetConstant(result, Array(MakeRc<Buffer>(list.TypeOf(result))));
    } else {
      AddOfEmpty(list, *call.equation->primitive->operation(), call.operands,
                 result);
    }
  }
  return true;
}

}  // namespace

void AddOperation(WorkList& list, const Call& call) {
  if (TryEmpty(list, call)) return;
  const Operation& operation = *call.equation->primitive->operation();
  const Span<View> in = call.operands;
  const StorageId result = call.first_result;
  switch (operation.info().family) {
    case Family::kUnary:
    case Family::kBinary:
    case Family::kOtherElementwise:
      throw std::logic_error("an elementwise operation is in no fusion");
    case Family::kBits:  // Only a bitcast comes here.
      return list.AddDuplicate(in[0], result);
    case Family::kLayout:  // Only an iota.
      return AddIota(list, operation.get<ShapeParams>().axes[0], result);
    case Family::kIndexing:
      return AddIndexing(list, {&operation, {in[0], in[1], in[2]}, result});
    case Family::kReduction:
      return AddPlaceOfExtreme(list, operation, in[0], result);
    case Family::kCumulative:
      return AddRunningTotals(list, operation, in[0], result);
    case Family::kSorting:
      return AddSorting(list, operation, in, result);
    case Family::kLinearAlgebra:
    case Family::kFactorization:
      if (operation.opcode == Opcode::kDotGeneral)
        return AddSumOfProducts(list, operation.get<DotDimensions>(), in,
                                result);
      return AddSolverSteps(list, operation, in, result);
  }
}

}  // namespace tracespec::cuda
