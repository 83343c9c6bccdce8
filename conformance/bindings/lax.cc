// jax.lax: the functions of one primitive each, and the primitives themselves.

#include "reference/primitives/lax.h"

#include "conformance/bindings/modules.h"
#include "conformance/bindings/primitives.h"
#include "conformance/bindings/type_objects.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/products.h"
#include "reference/tree/flatten.h"

namespace tracespec::bindings {
namespace {

// Each is a function, and a primitive too.
void AddElementwise(py::Module& module) {
  using Unary = std::pair<const char*, Array (*)(const Array&)>;
  for (const auto& [name, f] : std::initializer_list<Unary>{
           {"abs", lax::abs},           {"atan", lax::atan},
           {"ceil", lax::ceil},         {"cos", lax::cos},
           {"cosh", lax::cosh},         {"erf", lax::erf},
           {"exp", lax::exp},           {"expm1", lax::expm1},
           {"floor", lax::floor},       {"is_finite", lax::is_finite},
           {"log", lax::log},           {"log1p", lax::log1p},
           {"logistic", lax::logistic}, {"neg", lax::neg},
           {"rsqrt", lax::rsqrt},       {"sign", lax::sign},
           {"sin", lax::sin},           {"sinh", lax::sinh},
           {"sqrt", lax::sqrt},         {"square", lax::square},
           {"tan", lax::tan},           {"tanh", lax::tanh}}) {
    DefUnary(module, name, f);
    DefPrimitive(
        module, name, "x, *, accuracy=None",
        [=](const py::Bound& args) { return f(ToArray(args[0], name)); });
  }
  using Binary = std::pair<const char*, Array (*)(const Array&, const Array&)>;
  for (const auto& [name, f] :
       std::initializer_list<Binary>{{"add", lax::add},
                                     {"atan2", lax::atan2},
                                     {"div", lax::div},
                                     {"eq", lax::eq},
                                     {"ge", lax::ge},
                                     {"gt", lax::gt},
                                     {"le", lax::le},
                                     {"lt", lax::lt},
                                     {"max", lax::max},
                                     {"min", lax::min},
                                     {"mul", lax::mul},
                                     {"ne", lax::ne},
                                     {"pow", lax::pow},
                                     {"rem", lax::rem},
                                     {"sub", lax::sub}}) {
    DefBinary(module, name, f);
    DefPrimitive(module, name, "x, y, *, out_dtype=None",
                 [=](const py::Bound& args) {
                   RefuseIfGiven(args[2], "out_dtype");
                   return f(ToArray(args[0], name), ToArray(args[1], name));
                 });
  }
  const ArrayBody integer_pow = [](const py::Bound& args) {
    return lax::integer_pow(ToArray(args[0], "integer_pow"),
                            ToInteger(args[1], "y"));
  };
  DefArray(module, "integer_pow(x, y)", integer_pow);
  DefPrimitive(module, "integer_pow", "x, *, y", integer_pow);
}

// ((lhs_contracting, rhs_contracting), (lhs_batch, rhs_batch))
Array DotGeneral(const py::Bound& args) {
  const auto axes = [&](int pair, int side) {
    return ToAxes(
        py::GetItem(py::GetItem(args["dimension_numbers"], pair), side));
  };
  return dot_general(ToArray(args[0], "dot_general"),
                     ToArray(args[1], "dot_general"),
                     {axes(0, 0), axes(0, 1), axes(1, 0), axes(1, 1)},
                     ToOptionalDType(args["preferred_element_type"]));
}

void AddFunctions(py::Module& module) {
  module.Def("stop_gradient(x)", [](const py::Bound& args) {
    return FromTree(MapLeaves(ToTree(args[0]), [](const Tree& leaf) {
      return leaf.As<Array>() ? lax::stop_gradient(*leaf.As<Array>()) : leaf;
    }));
  });
  DefArray(module, "select(pred, on_true, on_false)",
           [](const py::Bound& args) {
             return lax::select(ToArray(args[0], "select"),
                                ToArray(args[1], "select"),
                                ToArray(args[2], "select"));
           });
  DefArray(module, "convert_element_type(operand, new_dtype)",
           [](const py::Bound& args) {
             // One of Python's number types asks for a weak type.
             const bool weak = args[1].As<py::Class>() &&
                               args[1].object() != &py::BoolClass();
             return lax::convert_element_type(
                 ToArray(args[0], "convert_element_type"),
                 Canonical(ToDType(args[1])), weak);
           });
  DefArray(module,
           "dot_general(lhs, rhs, dimension_numbers, precision=None, "
           "preferred_element_type=None)",
           DotGeneral);
  DefArray(module, "dynamic_slice(operand, start_indices, slice_sizes)",
           [](const py::Bound& args) {
             return lax::dynamic_slice(ToArray(args[0], "dynamic_slice"),
                                       ToArrays(args[1], "dynamic_slice"),
                                       ToShape(args[2]));
           });
  DefArray(module, "dynamic_update_slice(operand, update, start_indices)",
           [](const py::Bound& args) {
             constexpr std::string_view kName = "dynamic_update_slice";
             return lax::dynamic_update_slice(ToArray(args[0], kName),
                                              ToArray(args[1], kName),
                                              ToArrays(args[2], kName));
           });
}

// Their sharding parameters can only be None, since the language can't make
// another value.
void AddPrimitives(py::Module& module) {
  const auto operand = [](const py::Bound& args) {
    return ToArray(args[0], "bind");
  };
  DefPrimitive(module, "dot_general",
               "lhs, rhs, *, dimension_numbers, precision=None, "
               "preferred_element_type=None, out_sharding=None",
               DotGeneral);
  for (const auto& [name, f] : {std::make_pair("reduce_sum", lax::reduce_sum),
                                {"reduce_max", lax::reduce_max},
                                {"reduce_min", lax::reduce_min},
                                {"reduce_prod", lax::reduce_prod}}) {
    DefPrimitive(module, name, "x, *, axes, out_sharding=None",
                 [=](const py::Bound& args) {
                   return f(operand(args), ToAxes(args[1]));
                 });
  }
  DefPrimitive(module, "broadcast_in_dim",
               "x, *, shape, broadcast_dimensions, sharding=None",
               [=](const py::Bound& args) {
                 return lax::broadcast_in_dim(operand(args), ToShape(args[1]),
                                              ToAxes(args[2]));
               });
  DefPrimitive(
      module, "reshape", "x, *, new_sizes, dimensions=None, sharding=None",
      [=](const py::Bound& args) {
        return lax::reshape(IsGiven(args[2])
                                ? lax::transpose(operand(args), ToAxes(args[2]))
                                : operand(args),
                            ToShape(args[1]));
      });
  DefPrimitive(module, "transpose", "x, *, permutation",
               [=](const py::Bound& args) {
                 return lax::transpose(operand(args), ToAxes(args[1]));
               });
  DefPrimitive(module, "convert_element_type",
               "x, *, new_dtype, weak_type, sharding=None",
               [=](const py::Bound& args) {
                 return lax::convert_element_type(
                     operand(args), ToDType(args[1]), py::IsTrue(args[2]));
               });
  DefPrimitive(module, "rev", "x, *, dimensions", [=](const py::Bound& args) {
    return lax::rev(operand(args), ToAxes(args[1]));
  });
  DefPrimitive(module, "concatenate", "*operands, dimension",
               [](const py::Bound& args) {
                 return lax::concatenate(ToArrays(args[0], "concatenate"),
                                         ToInteger(args[1], "dimension"));
               });
  DefPrimitive(module, "select_n", "which, *cases", [=](const py::Bound& args) {
    return lax::select_n(operand(args), ToArrays(args[1], "select_n"));
  });
}

}  // namespace

void InstallLax(py::ModuleRegistry& modules) {
  for (const auto add : {AddElementwise, AddFunctions, AddPrimitives})
    modules.Add("jax.lax", add);
}

}  // namespace tracespec::bindings
