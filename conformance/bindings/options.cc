#include "conformance/bindings/options.h"

#include "conformance/bindings/array_object.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/conversion.h"

namespace tracespec::bindings {
namespace {

std::vector<Value> OneOrMany(const Value& value) {
  if (!IsGiven(value)) return {};
  const bool is_many =
      py::SequenceItems(value) || &py::TypeOf(value) == &py::RangeClass();
  return is_many ? py::ItemsOf(value) : std::vector{value};
}

std::optional<int64_t> ToSliceBound(const Value& bound) {
  if (bound.is_none()) return std::nullopt;
  return bound.As<ArrayObject>() ? SliceBound(ToArray(bound, "a slice"))
                                 : py::ToIndex(bound);
}

IndexItem ToIndexItem(const Value& item, bool is_in_tuple) {
  if (item.is_none()) return NewAxis();
  if (item.is_int()) return item.int_value();
  if (py::Is(item, py::Ellipsis())) return Ellipsis();
  if (const auto* slice = item.As<py::Slice>())
    return Slice{ToSliceBound(slice->start), ToSliceBound(slice->stop),
                 ToSliceBound(slice->step)};
  return is_in_tuple && py::SequenceItems(item)
             ? ArrayOfTree(ToOperands(item, "array"))
             : ToArray(item, "an index");
}

}  // namespace

int64_t ToInteger(const Value& value, std::string_view parameter) {
  return value.is_int() ? value.int_value()
                        : AsStaticInteger(ToTree(value), parameter);
}

std::optional<int64_t> ToOptionalInteger(const Value& value,
                                         std::string_view parameter) {
  return IsGiven(value) ? std::optional(ToInteger(value, parameter))
                        : std::nullopt;
}

std::vector<int64_t> ToIntegers(const Value& value,
                                std::string_view parameter) {
  std::vector<int64_t> integers;
  for (const Value& item : OneOrMany(value))
    integers.push_back(ToInteger(item, parameter));
  return integers;
}

std::vector<std::string> ToStrings(const Value& value) {
  std::vector<std::string> strings;
  for (const Value& item : OneOrMany(value))
    strings.push_back(py::ToText(item));
  return strings;
}

Shape ToShape(const Value& value) { return AsShape(ToTree(value)); }

Axes ToAxes(const Value& value) { return Axes(ToIntegers(value, "an axis")); }

AxisChoice ToAxisChoice(const Value& value) {
  return IsGiven(value) ? AxisChoice(ToAxes(value)) : AxisChoice();
}

AxisName ToAxisName(const Value& value) {
  if (!IsGiven(value)) return {};
  if (!value.As<py::String>())
    throw Unsupported("an axis name that is not a string");
  return py::ToText(value);
}

Array ToOptionalArray(const Value& value, std::string_view function) {
  return IsGiven(value) ? ToArray(value, function) : Array();
}

Arrays ToArrays(const Value& sequence, std::string_view function) {
  Arrays arrays;
  for (const Value& item : py::ItemsOf(sequence))
    arrays.push_back(ToArray(item, function));
  return arrays;
}

Index ToArrayIndex(const Value& index) {
  const auto* tuple = index.As<py::Tuple>();
  if (!tuple) return {ToIndexItem(index, /*is_in_tuple=*/false)};
  Index items;
  for (const Value& item : tuple->items())
    items.push_back(ToIndexItem(item, /*is_in_tuple=*/true));
  return items;
}

IndexMode ToIndexMode(const Value& mode, IndexMode otherwise) {
  if (!IsGiven(mode)) return otherwise;
  const std::string& name = py::ToText(mode);
  if (name == "promise_in_bounds") return IndexMode::kDefault;
  if (name == "wrap") return IndexMode::kWrap;
  if (name == "clip") return IndexMode::kClip;
  if (name == "fill" || name == "drop") return IndexMode::kFill;
  throw Unsupported(Format("the indexing mode '{}'", name));
}

void RefuseIfGiven(const Value& value, std::string_view option) {
  if (IsGiven(value)) throw Unsupported(Format("the option `{}`", option));
}

}  // namespace tracespec::bindings
