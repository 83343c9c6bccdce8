// Def makes a C++ function a function of the module. Its parameters are only
// positional: tracespec._api gives them JAX's names and defaults.

#ifndef PYTHON_NATIVE_DEFINE_H_
#define PYTHON_NATIVE_DEFINE_H_

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "python/native/convert.h"
#include "python/native/entry.h"
#include "python/native/functions.h"
#include "python/native/handle.h"
#include "python/native/options.h"
#include "reference/core/primitive_hooks.h"
#include "reference/numpy/conversion.h"

namespace tracespec::python {

// How a T is read from an argument of `function`, how it is returned, and what
// the type stubs call it.
template <typename T>
struct Python;

// An operand that may be None, which makes it null.
struct ArrayOrNull : Array {};
// See ToOperandOfLax.
struct ArrayOrNumber : Array {};
// An array, a number, or nested lists of them.
struct ArrayLike : Array {};
// Shape and Axes are one type in C++, and a plain Axes is read as axes.
struct Sizes : Shape {};

template <>
struct Python<nb::handle> {
  static nb::handle Read(nb::handle value, const char*) { return value; }
};

template <>
struct Python<nb::object> {
  static std::string Name() { return "typing.Any"; }
  static nb::object Write(nb::object value) { return value; }
};

template <>
struct Python<bool> {
  static std::string Name() { return "bool"; }
  static bool Read(nb::handle value, const char*) { return IsTrue(value); }
  static nb::object Write(bool value) { return nb::bool_(value); }
};

// Most are axes. Python reads the others through `static_integer`, which is
// told what to call them.
template <>
struct Python<int64_t> {
  static std::string Name() { return "int"; }
  static int64_t Read(nb::handle value, const char*) {
    return ToInteger(value, "an axis");
  }
  static nb::object Write(int64_t value) { return nb::int_(value); }
};

template <>
struct Python<double> {
  static std::string Name() { return "float"; }
  static double Read(nb::handle value, const char*) { return ToDouble(value); }
  static nb::object Write(double value) { return nb::float_(value); }
};

template <>
struct Python<std::string> {
  static std::string Name() { return "str"; }
  static std::string Read(nb::handle value, const char*) {
    return ToText(value);
  }
  static nb::object Write(const std::string& text) { return FromText(text); }
};

template <>
struct Python<Array> {
  static std::string Name() { return "_Array"; }
  static Array Read(nb::handle value, const char* function) {
    return ToArray(value, function);
  }
  static nb::object Write(Array array) { return FromArray(std::move(array)); }
};

template <>
struct Python<ArrayOrNull> {
  static ArrayOrNull Read(nb::handle value, const char* function) {
    return {value.is_none() ? Array() : ToArray(value, function)};
  }
};

template <>
struct Python<ArrayOrNumber> {
  static ArrayOrNumber Read(nb::handle value, const char* function) {
    return {ToOperandOfLax(value, function)};
  }
};

template <>
struct Python<ArrayLike> {
  static ArrayLike Read(nb::handle value, const char*) {
    return {ArrayOfTree(ToOperands(value, "array"))};
  }
};

template <>
struct Python<Tree> {
  static std::string Name() { return "typing.Any"; }
  static Tree Read(nb::handle value, const char*) { return ToTree(value); }
  static nb::object Write(const Tree& tree) { return FromTree(tree); }
};

template <>
struct Python<Type> {
  static std::string Name() { return "typing.Any"; }
  static Type Read(nb::handle value, const char*) { return ToType(value); }
  static nb::object Write(const Type& type) { return FromType(type); }
};

template <>
struct Python<DType> {
  static std::string Name() { return "numpy.dtype[typing.Any]"; }
  static DType Read(nb::handle value, const char*) { return ToDType(value); }
  static nb::object Write(DType dtype) { return FromDType(dtype); }
};

template <>
struct Python<Axes> {
  static std::string Name() { return "tuple[int, ...]"; }
  static Axes Read(nb::handle value, const char*) { return ToAxes(value); }
  static nb::object Write(const Axes& axes) { return FromIntegers(axes); }
};

template <>
struct Python<Sizes> {
  static Sizes Read(nb::handle value, const char*) { return {ToShape(value)}; }
};

template <>
struct Python<AxisChoice> {
  static AxisChoice Read(nb::handle value, const char*) {
    return value.is_none() ? AxisChoice() : AxisChoice(ToAxes(value));
  }
};

template <>
struct Python<Index> {
  static Index Read(nb::handle value, const char*) {
    return ToArrayIndex(value);
  }
};

template <>
struct Python<Function> {
  static std::string Name() { return "FunctionHandle"; }
  static Function Read(nb::handle value, const char*) {
    return ToFunction(value);
  }
  static nb::object Write(const Function& f) { return FromFunction(f); }
};

// None is no mesh.
template <>
struct Python<Mesh> {
  static std::string Name() { return "Handle | None"; }
  static Mesh Read(nb::handle value, const char*) {
    return value.is_none() ? Mesh() : ObjectIn<Boxed<Mesh>>(value).value;
  }
  static nb::object Write(Mesh mesh) {
    return mesh ? MakeHandle(Box(mesh)) : nb::none();
  }
};

template <typename T>
struct Python<std::optional<T>> {
  static std::optional<T> Read(nb::handle value, const char* function) {
    if (value.is_none()) return std::nullopt;
    return Python<T>::Read(value, function);
  }
};

template <typename Sequence>
struct PythonList {
  using Item = Python<typename Sequence::value_type>;

  static std::string Name() { return "list[" + Item::Name() + "]"; }
  static Sequence Read(nb::handle items, const char* function) {
    Sequence read;
    for (const nb::handle item : items)
      read.push_back(Item::Read(item, function));
    return read;
  }
  static nb::object Write(const Sequence& items) {
    nb::list written;
    for (const auto& item : items) written.append(Item::Write(item));
    return written;
  }
};

template <typename T>
struct Python<std::vector<T>> : PythonList<std::vector<T>> {};
template <>
struct Python<Arrays> : PythonList<Arrays> {};
template <>
struct Python<Types> : PythonList<Types> {};
template <>
struct Python<Mask> : PythonList<Mask> {};

template <typename T>
T Read(nb::handle value, const char* function) {
  return Python<T>::Read(value, function);
}

template <typename T>
nb::object Write(T value) {
  return Python<T>::Write(std::move(value));
}

// "def NAME(arg0: object, /) -> RESULT"
std::string StubOf(const char* name, size_t num_parameters,
                   std::string_view result);

template <typename>
using AnyObject = nb::handle;

// Messages call it `shown`, which by default is `name`.
template <typename Result, typename... Parameters>
void Def(nb::module_& module, const char* name, Result (*f)(Parameters...),
         const char* shown = nullptr) {
  constexpr bool kIsVoid = std::is_void_v<Result>;
  using Written = Python<std::conditional_t<kIsVoid, nb::object, Result>>;
  const auto call = [f, shown = shown ? shown : name](
                        AnyObject<Parameters>... arguments) -> nb::object {
    const Entry entry;
    // Braces read them from left to right, so the first mistake is reported.
    std::tuple<std::decay_t<Parameters>...> read{
        Read<std::decay_t<Parameters>>(arguments, shown)...};
    if constexpr (kIsVoid) {
      std::apply(f, std::move(read));
      return nb::none();
    } else {
      return Written::Write(std::apply(f, std::move(read)));
    }
  };
  const std::string stub =
      StubOf(name, sizeof...(Parameters), kIsVoid ? "None" : Written::Name());
  module.def(
      name, call, nb::sig(stub.c_str()),
      (std::ignore = sizeof(std::decay_t<Parameters>), nb::arg().none())...);
}

template <typename Lambda>
  requires std::is_class_v<Lambda>
void Def(nb::module_& module, const char* name, Lambda f,
         const char* shown = nullptr) {
  Def(module, name, +f, shown);
}

// Each adds the functions of one area.
void AddShortcutClass(nb::module_& module);
void DefArrays(nb::module_& module);
void DefControl(nb::module_& module);
void DefCustom(nb::module_& module);
void DefExtend(nb::module_& module);
void DefHiPrims(nb::module_& module);
void DefHiTypes(nb::module_& module);
void DefLax(nb::module_& module);
void DefLinalg(nb::module_& module);
void DefNumpy(nb::module_& module);
void DefParallel(nb::module_& module);
void DefPrograms(nb::module_& module);
void DefQuax(nb::module_& module);
void DefRandom(nb::module_& module);
void DefRuntime(nb::module_& module);
void DefTransforms(nb::module_& module);
void DefTrees(nb::module_& module);
void DefTypes(nb::module_& module);

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_DEFINE_H_
