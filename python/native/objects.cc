#include "python/native/objects.h"

#include "python/native/convert.h"
#include "python/native/handle.h"
#include "reference/base/format.h"

namespace tracespec::python {
namespace {

constinit const Imported kRefusalClass("_refusals", "Unsupported"),
    kUncaught("_refusals", "UNREPORTED"),
    kStableRepr("_api.leaves", "stable_repr"),
    kStandsFor("_api.leaves", "array_it_stands_for"),
    kMappingSpec("_api.hitypes", "MappingSpec");

// std::nullopt if Python says that the operation does not suit the objects.
template <typename Operation>
auto UnlessTypeError(const Operation& operation) {
  return InPython([&]() -> std::optional<decltype(operation())> {
    const auto result = operation();
    if (result != -1) return result;
    if (!PyErr_ExceptionMatches(PyExc_TypeError)) throw nb::python_error();
    PyErr_Clear();
    return std::nullopt;
  });
}

}  // namespace

PyObject* Imported::Import() const {
  const std::string path = Format("tracespec.{}", module_);
  // Not through `__import__`, which the code that is running may not have.
  nb::object found = Checked(PyImport_ImportModuleLevel(
                                 path.c_str(), nullptr, nullptr,
                                 nb::make_tuple(name_).ptr(), /*level=*/0))
                         .attr(name_);
  return found_ = found.release().ptr();
}

void PassOn(nb::python_error& error) {
  if (!error.matches(kRefusalClass.get())) throw;
  // The reference may drop it, if it ran a rule only to look at it.
  kUncaught.get().attr("pop")(error.value(), nb::none());
  throw PythonRefusal(std::move(error));
}

PythonObject::~PythonObject() {
  const nb::gil_scoped_acquire gil;
  object_.dec_ref();
}

std::optional<size_t> PythonObject::Hash() const {
  return UnlessTypeError([&] { return PyObject_Hash(object_.ptr()); });
}

// As static arguments, 1 and 1.0 differ.
bool PythonObject::Equals(const OpaqueObject& other) const {
  const auto* that = dynamic_cast<const PythonObject*>(&other);
  if (!that) return text() && text() == other.text();
  return InPython([&] {
    try {
      return object_.is(that->object_) ||
             (object_.type().is(that->object_.type()) &&
              object_.equal(that->object_));
    } catch (nb::python_error& error) {
      if (!error.matches(PyExc_Exception)) throw;
      nb::raise_from(error, PyExc_ValueError,
                     "a static argument or a pytree's metadata must support "
                     "==, but comparing two of class %s failed",
                     TypeNameOf(object_).c_str());
    }
  });
}

std::optional<bool> PythonObject::IsLess(const OpaqueObject& other) const {
  if (text() && other.text()) return *text() < *other.text();
  const std::optional<int> is_less = UnlessTypeError([&] {
    return PyObject_RichCompareBool(
        object_.ptr(), FromOpaque(Opaque(Rc(&other))).ptr(), Py_LT);
  });
  return is_less ? std::optional(*is_less == 1) : std::nullopt;
}

std::string PythonObject::Repr() const {
  return InPython([&] { return ToText(kStableRepr(object_)); });
}

std::string PythonObject::TypeName() const {
  return InPython([&] { return TypeNameOf(object_); });
}

std::optional<std::string_view> PythonObject::text() const {
  if (!PyUnicode_Check(object_.ptr())) return std::nullopt;
  if (PyUnicode_IS_ASCII(object_.ptr())) {
    return std::string_view(static_cast<char*>(PyUnicode_DATA(object_.ptr())),
                            PyUnicode_GET_LENGTH(object_.ptr()));
  }
  return InPython([&] {
    Py_ssize_t size = 0;
    const char* characters = PyUnicode_AsUTF8AndSize(object_.ptr(), &size);
    if (!characters) throw nb::python_error();
    return std::string_view(characters, size);
  });
}

bool PythonObject::is_mapping_spec() const {
  return InPython([&] { return kMappingSpec.HasInstance(object_); });
}

Array PythonObject::ToArray() const {
  return InPython([&] {
    const nb::object found = kStandsFor(object_);
    return found.is_none() ? Array() : ContentOf(found).array();
  });
}

std::string ToText(nb::handle value) {
  if (!PyUnicode_Check(value.ptr()))
    throw TypeError(
        Format("a string is needed, but this is a {}", TypeNameOf(value)));
  const nb::object bytes = Checked(
      PyUnicode_AsEncodedString(value.ptr(), "utf-8", "backslashreplace"));
  return {PyBytes_AS_STRING(bytes.ptr()),
          static_cast<size_t>(PyBytes_GET_SIZE(bytes.ptr()))};
}

nb::object FromText(std::string_view text) {
  return Checked(PyUnicode_DecodeUTF8(text.data(), text.size(), "replace"));
}

bool IsTrue(nb::handle value) {
  const int truth = PyObject_IsTrue(value.ptr());
  if (truth < 0) throw nb::python_error();
  return truth;
}

std::string TypeNameOf(nb::handle value) {
  if (AsHandle(value, handle_classes.array)) return "Array";
  return ToText(Checked(PyType_GetName(Py_TYPE(value.ptr()))));
}

nb::object Checked(PyObject* result) {
  if (!result) throw nb::python_error();
  return nb::steal(result);
}

}  // namespace tracespec::python
