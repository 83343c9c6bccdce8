#include "python/native/options.h"

#include "python/native/convert.h"
#include "python/native/handle.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/numpy/conversion.h"

namespace tracespec::python {
namespace {

constinit const Imported kDTypes("_api.dtypes", "DTYPES"),
    kPositionOfDType("_api.dtypes", "position_of");

bool IsListOrTuple(nb::handle value) {
  return PyList_Check(value.ptr()) || PyTuple_Check(value.ptr());
}

bool IsSequence(nb::handle value) {
  return IsListOrTuple(value) || PyRange_Check(value.ptr());
}

// Whether it is several integers, if any: a vector, or whatever can be
// iterated.
bool IsCollection(nb::handle value) {
  if (IsSequence(value)) return true;
  if (ToScalar(value) || PyUnicode_Check(value.ptr())) return false;
  const nb::object rank = nb::getattr(value, "ndim", nb::none());
  return rank.is_none() ? nb::hasattr(value, "__iter__")
                        : rank.equal(nb::int_(1));
}

// As in Python, a bound past the limits of an integer is as good as the limit.
std::optional<int64_t> ToSliceBound(nb::handle bound) {
  if (bound.is_none()) return std::nullopt;
  if (AsHandle(bound, handle_classes.array))
    return SliceBound(ToArray(bound, "a slice"));
  const Py_ssize_t integer = PyNumber_AsSsize_t(bound.ptr(), nullptr);
  if (integer == -1 && PyErr_Occurred()) throw nb::python_error();
  return std::max(integer, -PY_SSIZE_T_MAX);
}

IndexItem ToIndexItem(nb::handle item, bool is_in_tuple) {
  if (item.is_none()) return NewAxis();
  if (PyLong_CheckExact(item.ptr())) return ToInteger(item, "an index");
  if (item.is(nb::ellipsis())) return Ellipsis();
  if (PySlice_Check(item.ptr())) {
    const auto* slice = reinterpret_cast<PySliceObject*>(item.ptr());
    return Slice{ToSliceBound(slice->start), ToSliceBound(slice->stop),
                 ToSliceBound(slice->step)};
  }
  if (is_in_tuple && IsSequence(item))
    return ArrayOfTree(ToOperands(nb::list(item), "array"));
  Array array = ToArray(item, "an index");
  // NumPy's integers are known while tracing, as Python's are.
  if (!AsHandle(item) && IsInteger(array.dtype()) && array.ndim() == 0)
    return ToIndex(array);
  return array;
}

}  // namespace

int64_t ToInteger(nb::handle value, std::string_view parameter) {
  const std::optional<Scalar> number = ToScalar(value);
  if (number && number->kind() == Scalar::Kind::kInt) return number->ToInt();
  return AsStaticInteger(ToTree(value), parameter);
}

double ToDouble(nb::handle value) {
  const double number = PyFloat_AsDouble(value.ptr());
  if (number == -1 && PyErr_Occurred()) throw nb::python_error();
  return number;
}

Axes ToIntegers(nb::handle value, std::string_view parameter) {
  if (value.is_none()) return {};
  if (!IsCollection(value)) return {ToInteger(value, parameter)};
  Axes integers;
  for (const nb::handle item : value)
    integers.push_back(ToInteger(item, parameter));
  return integers;
}

nb::object FromIntegers(Span<int64_t> integers) {
  nb::object items = Checked(PyTuple_New(integers.size()));
  for (size_t i = 0; i < integers.size(); ++i)
    PyTuple_SET_ITEM(items.ptr(), i, nb::int_(integers[i]).release().ptr());
  return items;
}

Shape ToShape(nb::handle value) {
  return AsShape(IsCollection(value) && !AsHandle(value)
                     ? ToTree(nb::tuple(value))
                     : ToTree(value));
}

DType ToDType(nb::handle value) {
  return static_cast<DType>(nb::cast<int>(kPositionOfDType(value)));
}

nb::object FromDType(DType dtype) {
  return kDTypes.get()[static_cast<int>(dtype)];
}

Index ToArrayIndex(nb::handle index) {
  if (!PyTuple_Check(index.ptr()))
    return {ToIndexItem(index, /*is_in_tuple=*/false)};
  Index items;
  for (const nb::handle item : nb::borrow<nb::tuple>(index))
    items.push_back(ToIndexItem(item, /*is_in_tuple=*/true));
  return items;
}

IndexMode ToIndexMode(nb::handle mode, IndexMode otherwise) {
  if (mode.is_none()) return otherwise;
  const std::string name = ToText(mode);
  if (name == "promise_in_bounds") return IndexMode::kDefault;
  if (name == "wrap") return IndexMode::kWrap;
  if (name == "clip") return IndexMode::kClip;
  if (name == "fill" || name == "drop") return IndexMode::kFill;
  throw Unsupported(Format("the indexing mode '{}'", name));
}

}  // namespace tracespec::python
