// jax.lax: the functions of one primitive each.

#include "reference/primitives/lax.h"

#include "python/native/define.h"
#include "reference/base/format.h"
#include "reference/numpy/products.h"

namespace tracespec::python {
namespace {

// jax.numpy has many of the same names.
template <typename F>
void DefInLax(nb::module_& module, const char* name, F f) {
  Def(module, Format("lax_{}", name).c_str(), f, name);
}

template <Array (*kFunction)(const Array&, const Array&)>
void DefBinary(nb::module_& module, const char* name) {
  DefInLax(module, name,
           [](ArrayOrNumber x, ArrayOrNumber y) { return kFunction(x, y); });
}

void DefElementwisePrimitives(nb::module_& module) {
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
    DefInLax(module, name, f);
  }
  DefBinary<lax::add>(module, "add");
  DefBinary<lax::atan2>(module, "atan2");
  DefBinary<lax::div>(module, "div");
  DefBinary<lax::eq>(module, "eq");
  DefBinary<lax::ge>(module, "ge");
  DefBinary<lax::gt>(module, "gt");
  DefBinary<lax::le>(module, "le");
  DefBinary<lax::lt>(module, "lt");
  DefBinary<lax::max>(module, "max");
  DefBinary<lax::min>(module, "min");
  DefBinary<lax::mul>(module, "mul");
  DefBinary<lax::ne>(module, "ne");
  DefBinary<lax::pow>(module, "pow");
  DefBinary<lax::rem>(module, "rem");
  DefBinary<lax::sub>(module, "sub");
  DefInLax(module, "integer_pow", lax::integer_pow);
  DefInLax(module, "convert_element_type", lax::convert_element_type);
  DefInLax(module, "select", lax::select);
  DefInLax(module, "select_n", [](Array which, Arrays cases) {
    return lax::select_n(which, cases);
  });
}

}  // namespace

void DefLax(nb::module_& module) {
  DefElementwisePrimitives(module);
  DefInLax(module, "reduce_max", lax::reduce_max);
  DefInLax(module, "reduce_min", lax::reduce_min);
  DefInLax(module, "reduce_prod", lax::reduce_prod);
  DefInLax(module, "reduce_sum", lax::reduce_sum);
  DefInLax(module, "rev", lax::rev);
  DefInLax(module, "transpose", lax::transpose);
  DefInLax(module, "reshape",
           [](Array x, Sizes shape) { return lax::reshape(x, shape); });
  DefInLax(module, "broadcast_in_dim", [](Array x, Sizes shape, Axes axes) {
    return lax::broadcast_in_dim(x, shape, axes);
  });
  DefInLax(module, "concatenate", [](Arrays parts, int64_t axis) {
    return lax::concatenate(parts, axis);
  });
  DefInLax(module, "dot_general",
           [](Array x, Array y, Axes x_contracting, Axes y_contracting,
              Axes x_batch, Axes y_batch, std::optional<DType> preferred) {
             return dot_general(
                 x, y, {x_contracting, y_contracting, x_batch, y_batch},
                 preferred);
           });
  DefInLax(module, "dynamic_slice", [](Array x, Arrays starts, Sizes sizes) {
    return lax::dynamic_slice(x, starts, sizes);
  });
  DefInLax(module, "dynamic_update_slice",
           [](Array x, Array update, Arrays starts) {
             return lax::dynamic_update_slice(x, update, starts);
           });
  DefInLax(module, "stop_gradient", [](Tree tree) {
    return MapLeaves(tree, [](const Tree& leaf) {
      return leaf.As<Array>() ? lax::stop_gradient(*leaf.As<Array>()) : leaf;
    });
  });
}

}  // namespace tracespec::python
