// The `numpy` module: a few of jax.numpy's functions, computed on the host.

#include <cmath>
#include <numbers>

#include "conformance/bindings/array_object.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/format.h"
#include "reference/core/placement.h"
#include "reference/numpy/conversion.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/tree/flatten.h"

namespace tracespec::bindings {
namespace {

Array HostOperand(const Value& value, std::optional<DType> dtype,
                  std::string_view function) {
  const Tree tree = ToOperands(value, function);
  for (const Tree& leaf : Leaves(tree)) {
    if (const auto* array = leaf.As<Array>())
      RequireHostArray(*array, function);
  }
  return ArrayOfTree(
      MapLeaves(tree,
                [](const Tree& leaf) -> Tree {
                  return leaf.As<Array>() ? OnHost(*leaf.As<Array>()) : leaf;
                }),
      dtype);
}

void DefMath(py::Module& np, const char* name, Array (*f)(const Array&)) {
  np.Def(Format("{}(x)", name), [=](const py::Bound& args) {
    return ComputeOnHost([&] {
      const Array x =
          HostOperand(args[0], std::nullopt, Format("numpy.{}", name));
      return f(IsInexact(x.dtype()) ? x : astype(x, DType::kFloat64));
    });
  });
}

}  // namespace

Value ToHostArray(const Value& value, std::optional<DType> dtype) {
  return ComputeOnHost(
      [&] { return HostOperand(value, dtype, "a NumPy array"); });
}

void InstallHostNumpy(py::ModuleRegistry& modules) {
  modules.Add("numpy", [](py::Module& np) {
    np.Set("pi", std::numbers::pi)
        .Set("e", std::numbers::e)
        .Set("inf", INFINITY)
        .Set("nan", NAN)
        .Set("ndarray", HostArrayClass());
    for (const char* name : {"array", "asarray"}) {
      np.Def(Format("{}(a, dtype=None)", name), [](const py::Bound& args) {
        return ToHostArray(args[0], ToOptionalDType(args[1]));
      });
    }
    for (const char* name : {"arange", "ones", "zeros"}) {
      np.Set(name,
             py::MakeRawFunction(name, [name](const py::Arguments& arguments) {
               return ComputeOnHost([&] {
                 return ToArray(py::Call(NumpyFunction(name), arguments), name);
               });
             }));
    }
    DefMath(np, "sin", sin);
    DefMath(np, "cos", cos);
    DefMath(np, "exp", exp);
  });
}

}  // namespace tracespec::bindings
