#include "reference/primitives/sharding_rules.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

// Works out the split of one result.
class SplitRule {
 public:
  SplitRule(const Primitive& primitive, const OperandTypes& operands,
            const Shape& shape, Mesh mesh)
      : primitive_(primitive),
        operation_(*primitive.operation()),
        operands_(operands),
        shape_(shape),
        mesh_(mesh) {}

  PartitionSpec Checked() const {
    const PartitionSpec split = ByOpcode();
    const AxisNames used = AxesIn(split);
    if (mesh_.AxesAmong(used).size() < used.size())
      Fail(Rule::kShardingAxisUsedTwice,
           Format("the result would have {}", ToString(split)));
    for (size_t axis = 0; axis < split.size(); ++axis) {
      const int64_t parts = mesh_.SizeOf(split[axis]);
      if (shape_[axis] % parts == 0) continue;
      Fail(Rule::kShardingResultNotDivisible,
           Format("axis {} of the result would have the size {}, in {} parts",
                  axis, shape_[axis], parts));
    }
    return split;
  }

 private:
  PartitionSpec ByOpcode() const {
    if (IsElementwise(operation_.opcode)) return Merged();
    switch (operation_.opcode) {
      case Opcode::kConcatenate:
        return Common();
      case Opcode::kBroadcastInDim:
        return Broadcast();
      case Opcode::kReshape:
        return Reshaped();
      case Opcode::kTranspose:
        return Of(0, axes());
      case Opcode::kPad:
      case Opcode::kRev:
      case Opcode::kSlice:
        return Of(0);
      case Opcode::kGather:
      case Opcode::kScatter:
      case Opcode::kScatterAdd:
        return Indexed();
      case Opcode::kCumsum:
        RequireWhole(0, axes(), Rule::kShardingAlongSplitAxis);
        return Of(0);
      case Opcode::kDotGeneral:
        return Product();
      case Opcode::kSolve:
        throw Unsupported(Format("solving with the explicitly sharded {}",
                                 operands_.ToString()));
      default:
        return Of(0, OtherAxes(operands_[0].ndim(), axes()));
    }
  }

  // An operand that is whole along an axis is cut up to fit the others.
  PartitionSpec Merged() const {
    if (operation_.opcode == Opcode::kSelectN) return Common();
    PartitionSpec merged(shape_.size());
    for (size_t i = 0; i < operands_.size(); ++i) {
      const PartitionSpec& own = operands_[i].split();
      for (size_t axis = 0; axis < own.size(); ++axis) {
        if (own[axis].empty()) continue;
        if (!merged[axis].empty() && merged[axis] != own[axis])
          Fail(Rule::kShardingOperandsDiffer,
               Format("they split axis {} differently", axis));
        merged[axis] = own[axis];
      }
    }
    return merged;
  }

  // Operands that are split at all must be split alike.
  PartitionSpec Common() const {
    PartitionSpec common;
    for (size_t i = 0; i < operands_.size(); ++i) {
      const PartitionSpec& own = operands_[i].split();
      if (own.empty()) continue;
      if (!common.empty() && common != own)
        Fail(Rule::kShardingOperandsDiffer, "they must be split alike");
      common = own;
    }
    return common;
  }

  PartitionSpec Broadcast() const {
    PartitionSpec split(shape_.size());
    const Axes& targets = operation_.get<ShapeParams>().axes;
    const PartitionSpec own = Of(0);
    for (size_t i = 0; i < own.size(); ++i) split[targets[i]] = own[i];
    return split;
  }

  // Each run of axes turns into a run of new ones with as many elements. One
  // axis may be cut into several, or several joined into one, if the split ones
  // come first.
  PartitionSpec Reshaped() const {
    const Shape& old_shape = operands_[0].shape();
    const PartitionSpec old_split = Of(0);
    PartitionSpec split(shape_.size());
    size_t from = 0, to = 0;
    while (operands_[0].size() > 0) {
      while (from < old_shape.size() && old_shape[from] == 1) ++from;
      while (to < shape_.size() && shape_[to] == 1) ++to;
      if (from == old_shape.size()) break;
      const size_t first_from = from, first_to = to;
      int64_t taken = old_shape[from++], given = shape_[to++];
      while (taken != given) {
        if (taken < given) {
          taken *= old_shape[from++];
        } else {
          given *= shape_[to++];
        }
      }

      AxisNames names;
      bool has_whole_axis = false;
      for (size_t axis = first_from; axis < from; ++axis) {
        if (old_shape[axis] == 1) continue;
        if (has_whole_axis && !old_split[axis].empty()) FailReshape();
        has_whole_axis = old_split[axis].empty();
        names.insert(names.end(), old_split[axis].begin(),
                     old_split[axis].end());
      }
      if (!names.empty() && from > first_from + 1 && to > first_to + 1)
        FailReshape();
      // The next axis takes mesh axes only once this one has an element a part.
      size_t axis = first_to;
      for (const AxisName& name : names) {
        while (axis + 1 < to && mesh_.SizeOf(split[axis]) == shape_[axis])
          ++axis;
        split[axis].push_back(name);
        if (shape_[axis] % mesh_.SizeOf(split[axis]) != 0) FailReshape();
      }
    }
    return split;
  }

  [[noreturn]] void FailReshape() const {
    Fail(Rule::kShardingAmbiguousReshape,
         Format("no split of the shape {} leaves each element on its device",
                FormatTuple(shape_)));
  }

  PartitionSpec Indexed() const {
    const int64_t rank = operands_[0].ndim(),
                  num_indexed = operands_[1].shape().back();
    RequireWhole(0, AxisRange(0, num_indexed), Rule::kShardingAmbiguousIndex);
    if (operation_.opcode != Opcode::kGather) return Of(0);
    return Chained(Of(1, AxisRange(0, operands_[1].ndim() - 1)),
                   Of(0, AxisRange(num_indexed, rank)));
  }

  // A sum over an axis that both sides split could be left in parts, scattered
  // or repeated on every device.
  PartitionSpec Product() const {
    const auto& [left_sum, right_sum, left_batch, right_batch] =
        operation_.get<DotDimensions>();
    for (size_t i = 0; i < left_sum.size(); ++i) {
      if (!Of(0)[left_sum[i]].empty())
        RequireWhole(1, {right_sum[i]}, Rule::kShardingAmbiguousContraction);
    }
    if (Of(0, left_batch) != Of(1, right_batch))
      Fail(Rule::kShardingOperandsDiffer,
           "they split their batch axes differently");
    return Chained(
        Chained(Of(0, left_batch),
                Of(0, OtherAxes(operands_[0].ndim(),
                                Concat(left_sum, left_batch)))),
        Of(1, OtherAxes(operands_[1].ndim(), Concat(right_sum, right_batch))));
  }

  static PartitionSpec Chained(PartitionSpec first,
                               const PartitionSpec& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
  }

  const Axes& axes() const { return operation_.get<AxesParams>().axes; }

  // An operand's split, with an entry for each of its axes, or of the chosen.
  PartitionSpec Of(size_t operand) const {
    return Padded(operands_[operand].split(), operands_[operand].ndim());
  }
  PartitionSpec Of(size_t operand, const Axes& chosen) const {
    const PartitionSpec all = Of(operand);
    PartitionSpec picked;
    for (const int64_t axis : chosen) picked.push_back(all[axis]);
    return picked;
  }

  void RequireWhole(size_t operand, const Axes& chosen, Rule rule) const {
    for (const int64_t axis : chosen) {
      if (!Of(operand)[axis].empty())
        Fail(rule, Format("it works along axis {} of {}, which is split", axis,
                          operands_[operand].ToString()));
    }
  }

  [[noreturn]] void Fail(Rule rule, std::string_view problem) const {
    Reject(rule, Format("`{}` was given {}\n{}", primitive_.name(),
                        operands_.ToString(), problem));
  }

  const Primitive& primitive_;
  const Operation& operation_;
  const OperandTypes& operands_;
  const Shape& shape_;
  Mesh mesh_;
};

}  // namespace

Type ShardedResult(const Primitive& primitive, const OperandTypes& operands,
                   const Type& result) {
  Mesh mesh;
  AxisNames varying;
  bool is_split = false, diverges = false;
  for (size_t i = 0; i < operands.size(); ++i) {
    const Sharding* own = operands[i].sharding().get();
    if (!own) continue;
    if (mesh && mesh.axes() != own->mesh.axes()) {
      Reject(Rule::kShardingMeshesDiffer,
             Format("`{}` was given {}\none is on {}, and another on {}",
                    primitive.name(), operands.ToString(), mesh.ToString(),
                    own->mesh.ToString()));
    }
    mesh = own->mesh;
    diverges |= own->diverges;
    is_split |= !own->split.empty();
    varying.insert(varying.end(), own->varying.begin(), own->varying.end());
  }
  return result.WithSharding(Sharding::Make(
      mesh,
      is_split ? SplitRule(primitive, operands, result.shape(), mesh).Checked()
               : PartitionSpec(),
      varying, diverges));
}

}  // namespace tracespec
