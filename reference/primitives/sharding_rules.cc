#include "reference/primitives/sharding_rules.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

PartitionSpec Splits::Of(size_t operand) const {
  return Padded(operands_[operand].split(), operands_[operand].ndim());
}

PartitionSpec Splits::Of(size_t operand, const Axes& chosen) const {
  const PartitionSpec all = Of(operand);
  PartitionSpec picked;
  for (const int64_t axis : chosen) picked.push_back(all[axis]);
  return picked;
}

void Splits::RequireWhole(size_t operand, const Axes& chosen, Rule rule) const {
  for (const int64_t axis : chosen) {
    if (!Of(operand)[axis].empty())
      Fail(rule, Format("it works along axis {} of {}, which is split", axis,
                        operands_[operand].ToString()));
  }
}

void Splits::Fail(Rule rule, std::string_view problem) const {
  Reject(rule,
         Format("`{}` was given {}\n{}", name_, operands_.ToString(), problem));
}

PartitionSpec Splits::Chained(PartitionSpec first,
                              const PartitionSpec& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

PartitionSpec Splits::Merged() const {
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

PartitionSpec Splits::Common() const {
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

// Each run of axes turns into a run of new ones with as many elements. One
// axis may be cut into several, or several joined into one, if the split ones
// come first.
PartitionSpec Splits::Reshaped() const {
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
      names.insert(names.end(), old_split[axis].begin(), old_split[axis].end());
    }
    if (!names.empty() && from > first_from + 1 && to > first_to + 1)
      FailReshape();
    // The next axis takes mesh axes only once this one has an element a part.
    size_t axis = first_to;
    for (const AxisName& name : names) {
      while (axis + 1 < to && mesh_.SizeOf(split[axis]) == shape_[axis]) ++axis;
      split[axis].push_back(name);
      if (shape_[axis] % mesh_.SizeOf(split[axis]) != 0) FailReshape();
    }
  }
  return split;
}

void Splits::FailReshape() const {
  Fail(Rule::kShardingAmbiguousReshape,
       Format("no split of the shape {} leaves each element on its device",
              FormatTuple(shape_)));
}

void Splits::RequirePossible(const PartitionSpec& split) const {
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
}

Type ShardedResult(std::string_view name, const OperandTypes& operands,
                   const Type& result,
                   const std::function<PartitionSpec(const Splits&)>& rule) {
  Mesh mesh;
  AxisNames varying;
  bool is_split = false, diverges = false;
  for (size_t i = 0; i < operands.size(); ++i) {
    const Sharding* own = operands[i].sharding().get();
    if (!own) continue;
    if (mesh && mesh.axes() != own->mesh.axes()) {
      Reject(
          Rule::kShardingMeshesDiffer,
          Format("`{}` was given {}\none is on {}, and another on {}", name,
                 operands.ToString(), mesh.ToString(), own->mesh.ToString()));
    }
    mesh = own->mesh;
    diverges |= own->diverges;
    is_split |= !own->split.empty();
    varying.insert(varying.end(), own->varying.begin(), own->varying.end());
  }
  PartitionSpec split;
  if (is_split) {
    const Splits splits(name, operands, result.shape(), mesh);
    split = rule(splits);
    splits.RequirePossible(split);
  }
  return result.WithSharding(Sharding::Make(mesh, split, varying, diverges));
}

}  // namespace tracespec
