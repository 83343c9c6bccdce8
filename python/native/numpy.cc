// jax.numpy and jax.nn.

#include "python/native/define.h"
#include "reference/library/linalg.h"
#include "reference/library/nn.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/pad_widths.h"
#include "reference/numpy/products.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/numpy/sorting.h"

namespace tracespec::python {
namespace {

void DefElementwise(nb::module_& module) {
  using Unary = std::pair<const char*, Array (*)(const Array&)>;
  for (const auto& [name, f] :
       std::initializer_list<Unary>{{"abs", abs},
                                    {"arctan", arctan},
                                    {"ceil", ceil},
                                    {"conj", conj},
                                    {"cos", cos},
                                    {"cosh", cosh},
                                    {"exp", exp},
                                    {"expm1", expm1},
                                    {"floor", floor},
                                    {"imag", imag},
                                    {"invert", invert},
                                    {"bitwise_count", bitwise_count},
                                    {"isfinite", isfinite},
                                    {"isinf", isinf},
                                    {"isnan", isnan},
                                    {"log", log},
                                    {"log1p", log1p},
                                    {"logical_not", logical_not},
                                    {"negative", negative},
                                    {"ravel", ravel},
                                    {"real", real},
                                    {"relu", relu},
                                    {"sigmoid", sigmoid},
                                    {"sign", sign},
                                    {"sin", sin},
                                    {"sinh", sinh},
                                    {"softplus", softplus},
                                    {"sqrt", sqrt},
                                    {"square", square},
                                    {"tan", tan},
                                    {"tanh", tanh},
                                    {"exp2", exp2},
                                    {"reciprocal", reciprocal}}) {
    Def(module, name, f);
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
                                     {"logaddexp", logaddexp},
                                     {"logical_and", logical_and},
                                     {"logical_or", logical_or},
                                     {"maximum", maximum},
                                     {"minimum", minimum},
                                     {"multiply", multiply},
                                     {"not_equal", not_equal},
                                     {"outer", outer},
                                     {"power", power},
                                     {"remainder", remainder},
                                     {"bitwise_and", bitwise_and},
                                     {"bitwise_or", bitwise_or},
                                     {"bitwise_xor", bitwise_xor},
                                     {"left_shift", left_shift},
                                     {"right_shift", right_shift},
                                     {"logical_xor", logical_xor},
                                     {"subtract", subtract},
                                     {"vdot", vdot}}) {
    Def(module, name, f);
  }
  Def(module, "round",
      [](Array x, int64_t decimals) { return round(x, decimals); });
  Def(module, "clip", [](Array x, ArrayOrNull min, ArrayOrNull max) {
    return clip(x, min, max);
  });
  Def(module, "where", where);
  Def(module, "nan_to_num",
      [](Array x, ArrayOrNull nan, ArrayOrNull posinf, ArrayOrNull neginf) {
        return nan_to_num(x, nan, posinf, neginf);
      });
  Def(module, "isclose", isclose);
  Def(module, "allclose", allclose);
  Def(module, "array_equal", [](ArrayLike x, ArrayLike y, bool equal_nan) {
    return array_equal(x, y, equal_nan);
  });
  Def(module, "gelu", gelu);
}

constinit const Imported kInDType("_api.leaves", "host_data_in_dtype");

// NumPy's numbers go straight to the dtype, and not through 32 bits.
Tree ToElements(nb::handle value, OptionalDType dtype) {
  Tree tree = ToOperands(value, "array");
  const auto is_object = [](const Tree& leaf) {
    return leaf.As<Opaque>() != nullptr;
  };
  if (std::ranges::none_of(Leaves(tree), is_object)) return tree;
  return MapLeaves(tree, [&](const Tree& leaf) -> Tree {
    if (!is_object(leaf)) return leaf;
    // It stays an object, which tells the reference that the array is new.
    return ToOpaque(kInDType(
        FromTree(leaf), dtype ? FromDType(Canonical(*dtype)) : nb::none()));
  });
}

void DefCreation(nb::module_& module) {
  Def(module, "asarray", [](nb::handle value, OptionalDType dtype) {
    return asarray(ToElements(value, dtype), dtype);
  });
  Def(module, "array_of", [](ArrayLike x) -> Array { return x; });
  Def(module, "astype", astype);
  Def(module, "zeros",
      [](Sizes shape, OptionalDType dtype) { return zeros(shape, dtype); });
  Def(module, "ones",
      [](Sizes shape, OptionalDType dtype) { return ones(shape, dtype); });
  Def(module, "full", [](Sizes shape, nb::handle value, OptionalDType dtype) {
    return full(shape, ArrayOfTree(ToElements(value, dtype), dtype));
  });
  Def(module, "zeros_like", zeros_like);
  Def(module, "ones_like", ones_like);
  Def(module, "full_like", full_like);
  Def(module, "model_of", [](Type type, std::optional<Sizes> shape) {
    return Array::Filled(type.WithShape(shape ? *shape : type.shape()), 0);
  });
  Def(module, "eye", eye);
  Def(module, "arange",
      [](Tree start, Tree stop, Tree step, OptionalDType dtype) {
        const auto number = [](const Tree& bound) {
          return AsStaticNumber(bound, "a bound of arange");
        };
        const Scalar first = number(start), last = number(stop);
        return arange(first, last, number(step), dtype);
      });
  Def(module, "linspace", linspace);
  Def(module, "one_hot",
      [](ArrayLike x, int64_t count, OptionalDType dtype, int64_t axis) {
        return one_hot(x, count, dtype, axis);
      });
}

void DefShaping(nb::module_& module) {
  Def(module, "reshape",
      [](Array x, Sizes shape) { return reshape(x, shape); });
  Def(module, "transpose", [](Array x, std::optional<Axes> axes) {
    return axes ? transpose(x, *axes) : transpose(x);
  });
  Def(module, "swapaxes", swapaxes);
  Def(module, "moveaxis", moveaxis);
  Def(module, "expand_dims", expand_dims);
  Def(module, "squeeze", squeeze);
  Def(module, "broadcast_to",
      [](Array x, Sizes shape) { return broadcast_to(x, shape); });
  Def(module, "flip", flip);
  Def(module, "tile", [](Array x, Sizes repeats) { return tile(x, repeats); });
  Def(module, "diag", diag);
  Def(module, "diagonal", diagonal);
  Def(module, "repeat", repeat);
  Def(module, "nonzero", nonzero);
  Def(module, "compress", compress);
  Def(module, "broadcast_arrays",
      [](Arrays arrays) { return broadcast_arrays(arrays); });
  Def(module, "broadcast_shapes", [](std::vector<Sizes> shapes) {
    return broadcast_shapes(std::vector<Shape>(shapes.begin(), shapes.end()));
  });
  Def(module, "tril", tril);
  Def(module, "triu", triu);
  Def(module, "trace", trace);
  Def(module, "roll", [](Array x, ArrayLike shift, AxisChoice axis) {
    return roll(x, shift, axis);
  });
  Def(module, "pad",
      [](Array x, ArrayLike widths, std::string mode, ArrayOrNull constant) {
        return mode == "constant" ? pad(x, PadWidthsOf(widths), constant)
                                  : pad(x, PadWidthsOf(widths), mode);
      });
  Def(module, "take",
      [](Array x, Array indices, std::optional<int64_t> axis, nb::handle mode,
         ArrayOrNull fill) {
        return take(x, indices, axis,
                    {ToIndexMode(mode, IndexMode::kFill), fill});
      });
  Def(module, "take_along_axis",
      [](Array x, Array indices, std::optional<int64_t> axis, nb::handle mode,
         ArrayOrNull fill) {
        return take_along_axis(x, indices, axis,
                               {ToIndexMode(mode, IndexMode::kFill), fill});
      });
  Def(module, "stack",
      [](Arrays parts, int64_t axis) { return stack(parts, axis); });
  Def(module, "concatenate", [](Arrays parts, std::optional<int64_t> axis) {
    return concatenate(parts, axis);
  });
  Def(module, "split", [](Array x, nb::handle where, int64_t axis) {
    return Read<ArrayLike>(where, "split").ndim() > 0
               ? split(x, ToShape(where), axis)
               : split(x, ToInteger(where, "the number of sections"), axis);
  });
}

template <auto kReduce>
Array Accumulating(Array x, AxisChoice axis, bool keepdims, OptionalDType dtype,
                   ArrayOrNull where, ArrayOrNull initial) {
  return kReduce(x, axis, keepdims, dtype, {where, initial});
}

template <auto kReduce>
Array Choosing(Array x, AxisChoice axis, bool keepdims, ArrayOrNull where,
               ArrayOrNull initial) {
  return kReduce(x, axis, keepdims, {where, initial});
}

template <auto kReduce>
Array Masked(Array x, AxisChoice axis, bool keepdims, ArrayOrNull where) {
  return kReduce(x, axis, keepdims, where);
}

template <auto kReduce>
Array Spread(Array x, AxisChoice axis, bool keepdims, double ddof,
             ArrayOrNull where) {
  return kReduce(x, axis, keepdims, ddof, where);
}

template <auto kNormalize>
Array Normalized(Array x, AxisChoice axis, ArrayOrNull where) {
  return kNormalize(x, axis, where);
}

void DefReductions(nb::module_& module) {
  Def(module, "sum", Accumulating<sum>);
  Def(module, "prod", Accumulating<prod>);
  Def(module, "max", Choosing<max>);
  Def(module, "min", Choosing<min>);
  Def(module, "any", Masked<any>);
  Def(module, "all", Masked<all>);
  Def(module, "logsumexp", Masked<logsumexp>);
  Def(module, "var", Spread<var>);
  Def(module, "std", Spread<stddev>);
  Def(module, "softmax", Normalized<softmax>);
  Def(module, "log_softmax", Normalized<log_softmax>);
  Def(module, "mean",
      [](Array x, AxisChoice axis, bool keepdims, OptionalDType dtype,
         ArrayOrNull where) { return mean(x, axis, keepdims, dtype, where); });
  Def(module, "argmax", argmax);
  Def(module, "argmin", argmin);
  Def(module, "cumprod", cumprod);
  Def(module, "cumsum", cumsum);
  Def(module, "sort", sort);
  Def(module, "argsort", argsort);
}

void DefProducts(nb::module_& module) {
  Def(module, "dot", dot);
  Def(module, "matmul", matmul);
  Def(module, "tensordot",
      [](Array x, Array y, Axes x_axes, Axes y_axes, OptionalDType preferred) {
        return tensordot(x, y, x_axes, y_axes, preferred);
      });
  Def(
      module, "tensordot_last",
      [](Array x, Array y, int64_t count, OptionalDType preferred) {
        return tensordot(x, y, count, preferred);
      },
      "tensordot");
  Def(module, "convolve",
      [](Array x, Array y, std::string mode) { return convolve(x, y, mode); });
  Def(module, "correlate",
      [](Array x, Array y, std::string mode) { return correlate(x, y, mode); });
  Def(module, "einsum",
      [](std::string subscripts, Arrays operands, OptionalDType preferred) {
        return einsum(subscripts, operands, preferred);
      });
}

}  // namespace

void DefNumpy(nb::module_& module) {
  DefElementwise(module);
  DefCreation(module);
  DefShaping(module);
  DefReductions(module);
  DefProducts(module);
}

}  // namespace tracespec::python
