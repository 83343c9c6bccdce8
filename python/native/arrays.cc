// Arrays: their operators, their memory, and indexing.

#include <nanobind/ndarray.h>

#include <array>
#include <cstring>

#include "python/native/define.h"
#include "reference/base/format.h"
#include "reference/control/refs.h"
#include "reference/core/concrete.h"
#include "reference/core/trace.h"
#include "reference/devices/backend.h"
#include "reference/jit/donation.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/products.h"
#include "reference/primitives/sharding.h"

namespace tracespec::python {
namespace {

using UnaryFunction = Array (*)(const Array&);
using BinaryFunction = Array (*)(const Array&, const Array&);

// Null if the operator should be left to the other object.
Array OperandOrNull(nb::handle value) {
  if (const HandleObject* array = AsHandle(value, handle_classes.array))
    return array->content.array();
  if (const std::optional<Scalar> number = ToScalar(value))
    return Array(*number);
  PyObject* object = value.ptr();
  // Python would repeat a list, or find it unequal, where NumPy converts it.
  if (PyList_CheckExact(object) || PyTuple_CheckExact(object) ||
      PyDict_CheckExact(object) || PyAnySet_CheckExact(object)) {
    throw TypeError(Format("an operator is applied to an array and a {}",
                           TypeNameOf(value)));
  }
  const Array array = ToLeaf(value).ToArrayOrNull();
  return !array.is_null() && array.type()->is_array() ? array : Array();
}

PyObject* Combine(BinaryFunction f, PyObject* left, PyObject* right) {
  return FromSlot([&] {
    const Array *plain_x = AsRecycledArray(left),
                *plain_y = AsRecycledArray(right);
    if (plain_x && plain_y) return FromArray(f(*plain_x, *plain_y));
    const Array x = OperandOrNull(left), y = OperandOrNull(right);
    return x.is_null() || y.is_null() ? nb::borrow(Py_NotImplemented)
                                      : FromArray(f(x, y));
  });
}

template <BinaryFunction kFunction>
PyType_Slot BinarySlot(int slot) {
  return {slot, reinterpret_cast<void*>(+[](PyObject* left, PyObject* right) {
            return Combine(kFunction, left, right);
          })};
}

template <UnaryFunction kFunction>
PyType_Slot UnarySlot(int slot) {
  return {slot, reinterpret_cast<void*>(+[](PyObject* self) {
            return FromSlot(
                [&] { return FromArray(kFunction(ContentOf(self).array())); });
          })};
}

PyObject* PowerSlot(PyObject* base, PyObject* exponent, PyObject* modulus) {
  if (modulus != Py_None) Py_RETURN_NOTIMPLEMENTED;
  return Combine(power, base, exponent);
}

PyObject* CompareSlot(PyObject* left, PyObject* right, int comparison) {
  // JAX's float0 arrays are NumPy's, which can tell whether two are equal.
  const Array* x = AsRecycledArray(left);
  if (x && x->buffer() && x->dtype() == DType::kFloat0 &&
      (comparison == Py_EQ || comparison == Py_NE)) {
    return FromSlot([&] {
      return Checked(PyObject_RichCompare(
          nb::handle(left).attr("__array__")().ptr(), right, comparison));
    });
  }
  // From Py_LT to Py_GE.
  constexpr std::array<BinaryFunction, 6> kComparisons = {
      less, less_equal, equal, not_equal, greater, greater_equal};
  return Combine(kComparisons[comparison], left, right);
}

Array MatrixProduct(const Array& x, const Array& y) { return matmul(x, y); }

// Operators are slots, since a method written in Python would double their
// cost.
void AddArrayClass(nb::module_& module) {
  const std::array slots = {
      BinarySlot<add>(Py_nb_add),
      BinarySlot<subtract>(Py_nb_subtract),
      BinarySlot<multiply>(Py_nb_multiply),
      BinarySlot<divide>(Py_nb_true_divide),
      BinarySlot<floor_divide>(Py_nb_floor_divide),
      BinarySlot<remainder>(Py_nb_remainder),
      BinarySlot<MatrixProduct>(Py_nb_matrix_multiply),
      BinarySlot<bitwise_and>(Py_nb_and),
      BinarySlot<bitwise_or>(Py_nb_or),
      BinarySlot<bitwise_xor>(Py_nb_xor),
      BinarySlot<left_shift>(Py_nb_lshift),
      BinarySlot<right_shift>(Py_nb_rshift),
      UnarySlot<negative>(Py_nb_negative),
      UnarySlot<invert>(Py_nb_invert),
      UnarySlot<abs>(Py_nb_absolute),
      PyType_Slot{Py_nb_power, reinterpret_cast<void*>(PowerSlot)},
      PyType_Slot{Py_tp_richcompare, reinterpret_cast<void*>(CompareSlot)}};
  handle_classes.array =
      AddSubclass(module, "ArrayHandle", handle_classes.leaf, slots);
}

// Holding the array keeps the reference from reusing its memory.
nb::capsule OwnerOf(const Array& x) {
  return {new Array(x),
          [](void* held) noexcept { delete static_cast<Array*>(held); }};
}

// A NumPy array that can't be written to, of the array's own bytes.
nb::object BytesInside(const Array& x, const std::string& function) {
  RequireHostArray(x, function);
  const Buffer& buffer = *x.buffer();
  return nb::ndarray<nb::numpy, const uint8_t>(buffer.data<uint8_t>(),
                                               {buffer.num_bytes()}, OwnerOf(x))
      .cast();
}

// Always a copy, since whoever owns the bytes may change them later.
Array CopyOfBytes(nb::handle bytes, const Type& type) {
  const auto source = nb::cast<nb::ndarray<const uint8_t, nb::c_contig>>(bytes);
  const auto copy = MakeRc<Buffer>(type);
  if (source.size() != copy->num_bytes())
    throw ValueError(
        Format("{} bytes make no {}", source.size(), type.ToString()));
  if (source.size() > 0)
    std::memcpy(copy->data(), source.data(), source.size());
  return Array(copy);
}

nb::dlpack::dtype_code DlpackKindOf(DType dtype) {
  using enum nb::dlpack::dtype_code;
  if (dtype == DType::kBfloat16) return Bfloat;
  if (IsInexact(dtype)) return IsComplex(dtype) ? Complex : Float;
  if (IsInteger(dtype)) return IsSigned(dtype) ? Int : UInt;
  return Bool;
}

// An object with `__dlpack__`. Few consumers heed that memory is read-only, so
// they get a copy unless they ask for none.
nb::object ExportToDlpack(const Array& x, bool copy) {
  RequireHostArray(x, "DLPack");
  const std::vector<size_t> shape(x.shape().begin(), x.shape().end());
  const nb::dlpack::dtype dtype = {
      static_cast<uint8_t>(DlpackKindOf(x.dtype())),
      static_cast<uint8_t>(8 * SizeOf(x.dtype())), 1};
  if (!copy) {
    return nb::ndarray<nb::array_api, nb::ro>(x.buffer()->data(), shape.size(),
                                              shape.data(), OwnerOf(x), nullptr,
                                              dtype, nb::device::cpu::value)
        .cast();
  }
  const auto own = MakeRc<Buffer>(x.type());
  std::memcpy(own->data(), x.buffer()->data(), own->num_bytes());
  return nb::ndarray<nb::array_api>(own->data(), shape.size(), shape.data(),
                                    OwnerOf(Array(own)), nullptr, dtype,
                                    nb::device::cpu::value)
      .cast();
}

// A Scalar keeps only the bits of a large unsigned integer.
nb::object FromElement(const Array& x, const Scalar& element) {
  return x.dtype() == DType::kUint64
             ? nb::int_(static_cast<uint64_t>(element.ToInt()))
             : FromScalar(element);
}

void DefConversions(nb::module_& module) {
  Def(module, "bytes_inside", BytesInside);
  Def(module, "copy_of_bytes", CopyOfBytes);
  Def(module, "export_to_dlpack", ExportToDlpack);
  Def(module, "distinct", [](Array x) { return Distinct(Usable(x)); });
  Def(module, "delete", Delete);
  Def(module, "is_deleted", [](Array x) { return x.node()->is_deleted(); });
  Def(module, "to_bool", ToBool);
  Def(module, "to_int", [](Array x) { return FromElement(x, ToInt(x)); });
  Def(module, "to_float", ToFloat);
  Def(module, "to_complex", [](Array x) { return FromScalar(ToComplex(x)); });
  Def(module, "to_index", [](Array x) { return FromElement(x, ToIndex(x)); });
  Def(module, "item", [](Array x) { return FromElement(x, x.item()); });
  Def(module, "require_untraced", [](Array x, std::string use) {
    RequireUntraced(x, Rule::kTracerToNumber, use);
  });
  Def(module, "block_until_ready", [](nb::handle x) {
    CurrentBackend().Wait();
    return nb::borrow(x);
  });
}

template <auto kUpdate, typename... Options>
Array UpdatedAt(Array x, Index index, ArrayLike values, nb::handle mode,
                Options... options) {
  return (at(x, index).*kUpdate)(values, ToIndexMode(mode, IndexMode::kDefault),
                                 options...);
}

void DefIndexing(nb::module_& module) {
  Def(module, "get",
      [](Array x, Index index, nb::handle mode, ArrayOrNull fill) {
        return at(x, index).get({ToIndexMode(mode, IndexMode::kDefault), fill});
      });
  Def(module, "set_at", UpdatedAt<&at::set>);
  Def(module, "add_at", UpdatedAt<&at::add>);
  Def(module, "subtract_at", UpdatedAt<&at::subtract>);
  Def(module, "max_at", UpdatedAt<&at::max>);
  Def(module, "min_at", UpdatedAt<&at::min>);
  Def(module, "multiply_at", UpdatedAt<&at::multiply, bool>);
  Def(module, "divide_at", UpdatedAt<&at::divide, bool>);
  Def(module, "reject_item_assignment",
      [](Array x) { RejectItemAssignment(x); });
  Def(module, "unsplit",
      [](Array x) { return x.type().split().empty() ? x : lax::Unsplit(x); });
}

void DefRefs(nb::module_& module) {
  Def(module, "new_ref", [](Array x) { return FromArray(new_ref(x)); });
  Def(module, "freeze", freeze);
  Def(module, "shape_of_view", [](Array contents, Sizes sizes) {
    return ShapeOfView(contents.type(), sizes);
  });
  Def(module, "ref_get", ref_get);
  Def(module, "ref_set", ref_set, "a write to a ref");
  Def(module, "ref_add", ref_add, "a write to a ref");
  Def(module, "can_read_now", [](Array ref) {
    return !ref.tracer() && &CurrentTrace() == &EvalTrace();
  });
  Def(module, "gradient_mark", [](int64_t position) {
    return MakeLeaf(MarkOf(static_cast<GradientMark>(position)));
  });
}

}  // namespace

void DefArrays(nb::module_& module) {
  AddArrayClass(module);
  Def(module, "recycle_instances",
      [](nb::handle type) { RecycleInstances(type); });
  DefConversions(module);
  DefIndexing(module);
  DefRefs(module);
}

}  // namespace tracespec::python
