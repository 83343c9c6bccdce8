#include "reference/arguments/mapped_axes.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

std::vector<MappedAxis> ToAxes(const std::vector<Tree>& leaves) {
  std::vector<MappedAxis> axes;
  axes.reserve(leaves.size());
  for (const Tree& leaf : leaves) {
    MappedAxis& axis = axes.emplace_back();
    if (const auto* number = leaf.As<Scalar>()) axis = number->ToInt();
    if (const auto* spec = leaf.As<Opaque>()) axis = BatchDim(*spec);
  }
  return axes;
}

}  // namespace

MappedAxes::MappedAxes(std::initializer_list<MappedAxes> items) {
  std::vector<Tree> trees;
  for (const MappedAxes& item : items) trees.push_back(item.tree_);
  tree_ = Tree::Tuple(std::move(trees));
}

void RequireIntegerAxes(const Tree& axes, std::string_view name, Rule rule) {
  const std::vector<Tree> leaves = Leaves(axes);
  for (size_t i = 0; i < leaves.size(); ++i) {
    const auto* number = leaves[i].As<Scalar>();
    if (!number || number->kind() != Scalar::Kind::kInt)
      Reject(rule, Format("{}{} is {}", name, PathToLeaf(axes, i),
                          leaves[i].Describe()));
  }
}

void RequireAxesOrSpecs(const Tree& axes, std::string_view name, Rule rule) {
  RequireIntegerAxes(
      MapLeaves(axes,
                [](const Tree& leaf) {
                  const auto* object = leaf.As<Opaque>();
                  return object && (*object)->is_mapping_spec() ? Tree() : leaf;
                }),
      name, rule);
}

void RequireAxisOfKind(const Type& type, const BatchDim& axis,
                       std::string_view option,
                       const std::function<std::string()>& describe) {
  if (static_cast<bool>(axis.spec()) == (type.composite() != nullptr)) return;
  const std::string problem =
      Format("{} has {} for {}, which is a {}", option,
             axis.spec() ? axis.ToString() : std::to_string(int64_t{axis}),
             describe(), type.ToString());
  if (type.composite()) Reject(Rule::kHitypeVmapIntegerAxis, problem);
  throw ValueError(problem + " and so needs an integer axis");
}

std::vector<MappedAxis> AxesOfArguments(const Function& f, const Tree& in_axes,
                                        const Arguments& arguments, Rule rule) {
  const Tree positional = Tree::Tuple(arguments.positional);
  std::vector<Tree> leaves;
  if (const auto mismatch =
          BroadcastPrefix(in_axes, positional, NoneIs::kLeaf, leaves)) {
    std::string details = Format(
        "{}\n    in_axes: {}\n  arguments: {}",
        mismatch->Explain("in_axes", Format("the call of `{}`", f.name())),
        in_axes.ToString(), positional.ToString());
    for (const auto& [keyword, value] : arguments.keywords) {
      details += Format(
          "\n`{}` was passed by keyword, so in_axes must not count it: it is "
          "always mapped along axis 0",
          keyword);
    }
    Reject(rule, details);
  }
  std::vector<MappedAxis> axes = ToAxes(leaves);
  for (const auto& [keyword, value] : arguments.keywords)
    axes.insert(axes.end(), value.num_leaves(), 0);
  return axes;
}

std::vector<MappedAxis> AxesOfResult(const Function& f, const Tree& out_axes,
                                     const Tree& result, Rule rule) {
  std::vector<Tree> leaves;
  if (const auto mismatch =
          BroadcastPrefix(out_axes, result, NoneIs::kLeaf, leaves)) {
    Reject(rule, Format("{}\n  out_axes: {}\n    result: {}",
                        mismatch->Explain("out_axes", f.DescribeResult()),
                        out_axes.ToString(), result.ToString()));
  }
  return ToAxes(leaves);
}

std::optional<int64_t> AxisWithin(int64_t axis, int64_t rank) {
  if (axis < -rank || axis >= rank) return std::nullopt;
  return axis < 0 ? axis + rank : axis;
}

int64_t ResultAxis(const Function& f, const Tree& result, size_t index,
                   const Type& type, int64_t axis) {
  if (const std::optional<int64_t> within = AxisWithin(axis, type->rank() + 1))
    return *within;
  Reject(Rule::kVmapOutAxisBeyondRank,
         Format("out_axes has {} for {}, which is {} and so has {} with the "
                "mapped one",
                axis, f.DescribeResult(PathToLeaf(result, index)),
                type.ToString(), CountOf(type.ndim() + 1, "axis", "axes")));
}

}  // namespace tracespec
