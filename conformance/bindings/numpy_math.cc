// jax.numpy: elementwise functions, reductions and products.

#include <cmath>
#include <numbers>

#include "conformance/bindings/modules.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/math.h"
#include "reference/numpy/products.h"

namespace tracespec::bindings {
namespace {

void AddElementwise(py::Module& jnp) {
  using Unary = std::pair<const char*, Array (*)(const Array&)>;
  for (const auto& [name, f] : std::initializer_list<Unary>{
           {"abs", abs},           {"absolute", abs},
           {"arctan", arctan},     {"ceil", ceil},
           {"conj", conj},         {"conjugate", conj},
           {"cos", cos},           {"cosh", cosh},
           {"exp", exp},           {"expm1", expm1},
           {"floor", floor},       {"imag", imag},
           {"isfinite", isfinite}, {"isinf", isinf},
           {"isnan", isnan},       {"log", log},
           {"log1p", log1p},       {"logical_not", logical_not},
           {"negative", negative}, {"real", real},
           {"sign", sign},         {"sin", sin},
           {"sinh", sinh},         {"sqrt", sqrt},
           {"square", square},     {"tan", tan},
           {"tanh", tanh}}) {
    DefUnary(jnp, name, f);
  }
  using Binary = std::pair<const char*, Array (*)(const Array&, const Array&)>;
  for (const auto& [name, f] :
       std::initializer_list<Binary>{{"add", add},
                                     {"arctan2", arctan2},
                                     {"divide", divide},
                                     {"equal", equal},
                                     {"floor_divide", floor_divide},
                                     {"greater", greater},
                                     {"greater_equal", greater_equal},
                                     {"less", less},
                                     {"less_equal", less_equal},
                                     {"logical_and", logical_and},
                                     {"logical_or", logical_or},
                                     {"maximum", maximum},
                                     {"minimum", minimum},
                                     {"mod", remainder},
                                     {"multiply", multiply},
                                     {"not_equal", not_equal},
                                     {"outer", outer},
                                     {"power", power},
                                     {"remainder", remainder},
                                     {"subtract", subtract},
                                     {"vdot", vdot}}) {
    DefBinary(jnp, name, f);
  }

  DefArray(jnp, "round(a, decimals=0)", [](const py::Bound& args) {
    return round(ToArray(args[0], "round"), ToInteger(args[1], "decimals"));
  });
  DefArray(jnp, "clip(arr, /, min=None, max=None)", [](const py::Bound& args) {
    return clip(ToArray(args[0], "clip"), ToOptionalArray(args[1], "clip"),
                ToOptionalArray(args[2], "clip"));
  });
  DefArray(jnp, "where(condition, x=None, y=None)", [](const py::Bound& args) {
    if (!IsGiven(args[1]) && !IsGiven(args[2]))
      throw Unsupported("where with one argument");
    return where(ToArray(args[0], "where"), ToArray(args[1], "where"),
                 ToArray(args[2], "where"));
  });
  DefArray(jnp, "nan_to_num(x, copy=True, nan=0.0, posinf=None, neginf=None)",
           [](const py::Bound& args) {
             const auto operand = [&](int i) {
               return ToOptionalArray(args[i], "nan_to_num");
             };
             return nan_to_num(ToArray(args[0], "nan_to_num"), operand(2),
                               operand(3), operand(4));
           });
  for (const auto& [name, f] :
       {std::make_pair("isclose", isclose), {"allclose", allclose}}) {
    DefArray(jnp,
             Format("{}(a, b, rtol=1e-05, atol=1e-08, equal_nan=False)", name),
             [=](const py::Bound& args) {
               return f(ToArray(args[0], name), ToArray(args[1], name),
                        py::ToDouble(args[2]), py::ToDouble(args[3]),
                        py::IsTrue(args[4]));
             });
  }
  DefArray(jnp, "array_equal(a1, a2, equal_nan=False)",
           [](const py::Bound& args) {
             return array_equal(ArrayOfTree(ToOperands(args[0], "array")),
                                ArrayOfTree(ToOperands(args[1], "array")),
                                py::IsTrue(args[2]));
           });
}

bool KeepsDims(const py::Bound& args) {
  RefuseIfGiven(args["out"], "out");
  return py::IsTrue(args["keepdims"]);
}

Array Where(const py::Bound& args) {
  return ToOptionalArray(args["where"], "where");
}

ReduceOver Over(const py::Bound& args) {
  return {Where(args), ToOptionalArray(args["initial"], "initial")};
}

void AddReductions(py::Module& jnp) {
  for (const auto& [name, f] : {std::make_pair("sum", sum), {"prod", prod}}) {
    DefArray(jnp,
             Format("{}(a, axis=None, dtype=None, out=None, keepdims=False, "
                    "initial=None, where=None)",
                    name),
             [=](const py::Bound& args) {
               return f(ToArray(args[0], name), ToAxisChoice(args[1]),
                        KeepsDims(args), ToOptionalDType(args[2]), Over(args));
             });
  }
  DefArray(
      jnp,
      "mean(a, axis=None, dtype=None, out=None, keepdims=False, *, where=None)",
      [](const py::Bound& args) {
        return mean(ToArray(args[0], "mean"), ToAxisChoice(args[1]),
                    KeepsDims(args), ToOptionalDType(args[2]), Where(args));
      });
  for (const auto& [name, f] : {std::make_pair("max", max), {"min", min}}) {
    DefArray(jnp,
             Format("{}(a, axis=None, out=None, keepdims=False, initial=None, "
                    "where=None)",
                    name),
             [=](const py::Bound& args) {
               return f(ToArray(args[0], name), ToAxisChoice(args[1]),
                        KeepsDims(args), Over(args));
             });
  }
  for (const auto& [name, f] : {std::make_pair("any", any), {"all", all}}) {
    DefArray(jnp,
             Format("{}(a, axis=None, out=None, keepdims=False, *, where=None)",
                    name),
             [=](const py::Bound& args) {
               return f(ToArray(args[0], name), ToAxisChoice(args[1]),
                        KeepsDims(args), Where(args));
             });
  }
  for (const auto& [name, f] : {std::make_pair("var", var), {"std", stddev}}) {
    DefArray(jnp,
             Format("{}(a, axis=None, dtype=None, out=None, ddof=0, "
                    "keepdims=False, *, where=None)",
                    name),
             [=](const py::Bound& args) {
               RefuseIfGiven(args[2], "dtype");
               return f(ToArray(args[0], name), ToAxisChoice(args[1]),
                        KeepsDims(args), py::ToDouble(args["ddof"]),
                        Where(args));
             });
  }
  for (const auto& [name, f] :
       {std::make_pair("argmax", argmax), {"argmin", argmin}}) {
    DefArray(jnp, Format("{}(a, axis=None, out=None, keepdims=None)", name),
             [=](const py::Bound& args) {
               return f(ToArray(args[0], name),
                        ToOptionalInteger(args[1], "an axis"), KeepsDims(args));
             });
  }
  DefArray(jnp, "cumsum(a, axis=None, dtype=None)", [](const py::Bound& args) {
    return cumsum(ToArray(args[0], "cumsum"),
                  ToOptionalInteger(args[1], "an axis"),
                  ToOptionalDType(args[2]));
  });
}

// Products on the CPU are always at full precision.
void AddProducts(py::Module& jnp) {
  for (const auto& [name, f] :
       {std::make_pair("dot", dot), {"matmul", matmul}}) {
    DefArray(jnp,
             Format("{}(a, b, *, precision=None, preferred_element_type=None)",
                    name),
             [=](const py::Bound& args) {
               return f(ToArray(args[0], name), ToArray(args[1], name),
                        ToOptionalDType(args[3]));
             });
  }
  DefArray(jnp,
           "einsum(subscripts, /, *operands, optimize=None, precision=None, "
           "preferred_element_type=None)",
           [](const py::Bound& args) {
             if (!args[0].As<py::String>())
               throw Unsupported("einsum with lists for subscripts");
             return einsum(py::ToText(args[0]), ToArrays(args[1], "einsum"),
                           ToOptionalDType(args["preferred_element_type"]));
           });
}

}  // namespace

void InstallNumpyMath(py::ModuleRegistry& modules) {
  modules.Add("jax.numpy", [](py::Module& jnp) {
    jnp.Set("pi", std::numbers::pi)
        .Set("e", std::numbers::e)
        .Set("inf", INFINITY)
        .Set("nan", NAN);
    AddElementwise(jnp);
    AddReductions(jnp);
    AddProducts(jnp);
  });
}

}  // namespace tracespec::bindings
