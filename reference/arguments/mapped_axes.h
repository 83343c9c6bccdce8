// in_axes and out_axes, for vmap and pmap.

#ifndef REFERENCE_ARGUMENTS_MAPPED_AXES_H_
#define REFERENCE_ARGUMENTS_MAPPED_AXES_H_

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "reference/rules/rules.h"
#include "reference/tree/function.h"

namespace tracespec {

// A tree prefix whose leaves are axes or MappingSpecs, with None for what is
// not mapped. From C++: `0`, `std::nullopt`, or a tuple of these such as `{0,
// std::nullopt}`.
class MappedAxes {
 public:
  MappedAxes(std::integral auto axis) : tree_(Scalar(axis)) {}
  MappedAxes(std::nullopt_t) {}
  MappedAxes(std::initializer_list<MappedAxes> items);
  MappedAxes(Opaque spec) : tree_(std::move(spec)) {}
  MappedAxes(Tree tree) : tree_(std::move(tree)) {}

  const Tree& tree() const { return tree_; }

 private:
  Tree tree_;
};

// A leaf's axis as it was given, so perhaps negative.
using MappedAxis = std::optional<BatchDim>;

// Breaks `rule` unless each leaf of the option called `name` is an integer.
void RequireIntegerAxes(const Tree& axes, std::string_view name, Rule rule);
// The same, but a leaf may be a MappingSpec too.
void RequireAxesOrSpecs(const Tree& axes, std::string_view name, Rule rule);
// Throws unless `axis` is a spec just if `type` is composite. `describe()` says
// which value has that type.
void RequireAxisOfKind(const Type& type, const BatchDim& axis,
                       std::string_view option,
                       const std::function<std::string()>& describe);

// The axis of each leaf of the arguments. Keyword arguments are mapped along
// axis 0. Breaks `rule` unless `in_axes` is a prefix of the positional ones.
std::vector<MappedAxis> AxesOfArguments(const Function& f, const Tree& in_axes,
                                        const Arguments& arguments, Rule rule);
std::vector<MappedAxis> AxesOfResult(const Function& f, const Tree& out_axes,
                                     const Tree& result, Rule rule);

// Counts a negative axis from the end. It returns std::nullopt if there is no
// such axis.
std::optional<int64_t> AxisWithin(int64_t axis, int64_t rank);
// Where out_axes puts the batch in leaf `index` of a result. Throws if it
// can't.
int64_t ResultAxis(const Function& f, const Tree& result, size_t index,
                   const Type& type, int64_t axis);

}  // namespace tracespec

#endif  // REFERENCE_ARGUMENTS_MAPPED_AXES_H_
