// jax.lax: the functions of one primitive each.

#include "reference/primitives/lax.h"

#include "python/native/define.h"
#include "reference/base/format.h"
#include "reference/numpy/products.h"
#include "reference/primitives/helpers.h"

namespace tracespec::python {
namespace {

// jax.numpy has many of the same names.
template <typename F>
void DefInLax(nb::module_& module, const char* name, F f) {
  Def(module, Format("lax_{}", name).c_str(), f, name);
}

template <auto kFunction>
void DefOperation(nb::module_& module, const char* name) {
  if constexpr (std::is_same_v<decltype(kFunction),
                               Array (*)(const Array&, const Array&)>) {
    DefInLax(module, name,
             [](ArrayOrNumber x, ArrayOrNumber y) { return kFunction(x, y); });
  } else {
    DefInLax(module, name, kFunction);
  }
}

// For each operation of jax.lax, what Python needs of its row.
nb::object LaxOperations() {
  nb::list rows;
  for (const OperationInfo& row : kOperations) {
    if (!row.is_in_lax) continue;
    rows.append(nb::make_tuple(FromText(row.name), row.num_operands,
                               row.num_results, FromText(row.keywords),
                               FromText(row.unbuilt_keywords)));
  }
  return rows;
}

}  // namespace

void DefLax(nb::module_& module) {
  Def(module, "operations", LaxOperations);
#include "reference/operations/lax_bindings.inc"

  // The rows that say "written", and the functions that are no operation's own.
  DefInLax(module, "square", lax::square);
  DefInLax(module, "select", lax::select);
  DefInLax(module, "convert_element_type", lax::convert_element_type);
  DefInLax(module, "select_n", [](Arrays operands) {
    if (operands.empty()) throw TypeError("`select_n` needs operands");
    return lax::select_n(operands[0], ArraySpan(operands).subspan(1));
  });
  DefInLax(module, "sort",
           [](Arrays operands, int64_t axis, bool is_stable, int64_t num_keys) {
             return lax::sort(operands, axis, is_stable, num_keys);
           });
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
  DefInLax(module, "complex", lax::complex);
  DefInLax(module, "real", lax::real);
  DefInLax(module, "imag", lax::imag);
  DefInLax(module, "conj", [](Array x) {
    return lax::conj(IsFloating(x.dtype()) ? lax::complex(x, ScalarLike(x, 0))
                                           : x);
  });
  DefInLax(module, "bitwise_and", lax::bitwise_and);
  DefInLax(module, "bitwise_or", lax::bitwise_or);
  DefInLax(module, "bitwise_xor", lax::bitwise_xor);
  DefInLax(module, "bitcast_convert_type", lax::bitcast_convert_type);
  DefInLax(module, "clamp", lax::clamp);
  DefInLax(module, "cumlogsumexp", lax::cumlogsumexp);
  DefInLax(module, "round", [](Array x, bool to_even) {
    return to_even ? lax::round(x) : lax::RoundAwayFromZero(x);
  });
  DefInLax(module, "broadcasted_iota",
           [](DType dtype, Sizes shape, int64_t axis) {
             return lax::broadcasted_iota(Canonical(dtype), shape, axis);
           });
  DefInLax(module, "slice",
           [](Array x, Sizes starts, Sizes limits, Axes strides) {
             return lax::slice(x, starts, limits, strides);
           });
  DefInLax(module, "pad", [](Array x, Array value, std::vector<Axes> triples) {
    std::vector<lax::Padding> paddings;
    for (const Axes& triple : triples) {
      if (triple.size() != 3)
        throw ValueError("a padding is (low, high, interior)");
      paddings.push_back({triple[0], triple[1], triple[2]});
    }
    return lax::pad(x, value, paddings);
  });
  DefInLax(module, "padtype_to_pads",
           [](Sizes sizes, Sizes window, Axes strides, std::string padding) {
             std::vector<Axes> pairs;
             for (const auto& [low, high] :
                  lax::padtype_to_pads(sizes, window, strides, padding))
               pairs.push_back({low, high});
             return pairs;
           });
  DefInLax(
      module, "conv_general_dilated",
      [](Array x, Array kernel, Axes strides, std::vector<Axes> pairs,
         Axes x_dilation, Axes kernel_dilation, Axes x_spec, Axes kernel_spec,
         Axes out_spec, int64_t feature_groups, int64_t batch_groups) {
        PadWidths padding;
        for (const Axes& pair : pairs) {
          if (pair.size() != 2) throw ValueError("a padding is (low, high)");
          padding.emplace_back(pair[0], pair[1]);
        }
        return lax::conv_general_dilated(
            x, kernel,
            {strides, padding, x_dilation, kernel_dilation, x_spec, kernel_spec,
             out_spec, feature_groups, batch_groups});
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
