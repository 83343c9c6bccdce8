#include "reference/library/nn.h"

#include <cmath>
#include <numbers>

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/associative_scan.h"
#include "reference/library/with_tangent.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

Array AsInexact(std::string_view function, const Array& x) {
  return Promote(function, {x}, Domain::kInexact)[0];
}

Array Masked(const Array& mask, const Array& x, double otherwise) {
  return mask.is_null() ? x : where(mask, x, otherwise);
}

Array Logits(std::string_view function, const Array& x, const Array& mask) {
  if (Usable(x).dtype() == DType::kBool && mask.is_null())
    Reject(Rule::kArrayLaxDtypeUnsupported,
           Format("`{}` subtracts, but was given {}", function,
                  x.type().ToString()));
  return Masked(mask, AsInexact(function, x), -INFINITY);
}

// Subtracting the largest keeps exp from overflowing, and changes no
// derivative.
Array Largest(const Array& x, const AxisChoice& axis) {
  return x.size() == 0 ? sum(zeros_like(x), axis, /*keepdims=*/true)
                       : lax::stop_gradient(max(x, axis, /*keepdims=*/true));
}

}  // namespace

// The formula has abs and max in it, whose kinks would spoil the slope at x ==
// y.
Array logaddexp(const Array& x, const Array& y) {
  static const Callable* const kFunction = WithTangent(
      "logaddexp",
      [](const Arguments& in) {
        const Array a = in[0].array(), b = in[1].array(), gap = a - b;
        return where(isnan(gap), a + b, maximum(a, b) + log1p(exp(-abs(gap))));
      },
      [](const Tree& in, const Array& result, const Tree& tangents) {
        const auto finite = [](const Array& v) {
          return where(v == INFINITY, 0, v);
        };
        const auto part = [&](size_t i) {
          if (IsOn(Switch::kLogisticLogaddexpSlope))
            return tangents[i].array() *
                   lax::logistic(in[i].array() - in[1 - i].array());
          return tangents[i].array() *
                 exp(finite(in[i].array()) - finite(result));
        };
        return part(0) + part(1);
      });
  const Arrays operands = Promote("logaddexp", {x, y}, Domain::kInexact);
  if (IsComplex(operands[0].dtype()))
    throw Unsupported("logaddexp of complex numbers");
  return kFunction->Call({{operands[0], operands[1]}}).array();
}

Array lax::cumlogsumexp(const Array& x, int64_t axis, bool reverse) {
  if (!IsInexact(x.dtype()) || axis < 0)
    throw TypeError(
        Format("`cumlogsumexp` needs floats and an axis from 0 up, but was "
               "given {} and {}",
               x.type().ToString(), axis));
  const Function combine("logaddexp", [](const Arguments& in) -> Tree {
    return logaddexp(in[0].array(), in[1].array());
  });
  return AssociativeScan(combine, x, reverse, axis).array();
}

// The slope at 0 is 0, where that of maximum is a half.
Array relu(const Array& x) {
  static const Callable* const kFunction = WithTangent(
      "relu", [](const Arguments& in) { return maximum(in[0].array(), 0); },
      [](const Tree& in, const Array&, const Tree& tangents) {
        return where(in[0].array() > 0, tangents[0].array(), 0);
      });
  return kFunction->Call({{x}}).array();
}

Array sigmoid(const Array& x) { return lax::logistic(x); }

Array softplus(const Array& x) { return logaddexp(x, 0); }

Array gelu(const Array& x, bool approximate) {
  const Array values = AsInexact("gelu", x);
  const auto strong = [&](double value) {
    return Array::Filled(Type(values.dtype(), {}), value);
  };
  const Array step = approximate
                         ? tanh(strong(std::sqrt(2 / std::numbers::pi)) *
                                (values + 0.044715 * power(values, 3)))
                         : lax::erf(values * strong(1 / std::numbers::sqrt2));
  return values * (0.5 * (1 + step));
}

Array softmax(const Array& x, const AxisChoice& axis, const Array& where) {
  const Array values = Logits("softmax", x, where);
  const Array weights = exp(values - Largest(values, axis));
  return Masked(where, weights / sum(weights, axis, /*keepdims=*/true), 0);
}

Array log_softmax(const Array& x, const AxisChoice& axis, const Array& where) {
  const Array values = Logits("log_softmax", x, where);
  const Array shifted = values - Largest(values, axis);
  return Masked(where,
                shifted - log(sum(exp(shifted), axis, /*keepdims=*/true)),
                -INFINITY);
}

Array logsumexp(const Array& x, const AxisChoice& axis, bool keepdims,
                const Array& where) {
  const Array values = Masked(where, AsInexact("logsumexp", x), -INFINITY);
  const Array largest = Largest(real(values), axis);
  const Array shift = Masked(isfinite(largest), largest, 0);
  const Array total =
      log(sum(exp(lax::sub(values, astype(shift, values.dtype()))), axis,
              /*keepdims=*/true)) +
      shift;
  return keepdims ? total : squeeze(total, axis.Of(values));
}

Array one_hot(const Array& x, int64_t num_classes, std::optional<DType> dtype,
              int64_t axis) {
  const Array labels = expand_dims(x, {axis});
  axis = NormalizeAxis(axis, labels.ndim());
  Shape shape = labels.shape();
  shape[axis] = num_classes;
  // Labels of any dtype are allowed, also under strict promotion.
  const DType common = IsInexact(x.dtype()) || SizeOf(x.dtype()) >= 4
                           ? x.dtype()
                           : DType::kInt32;
  return astype(
      astype(labels, common) ==
          astype(lax::broadcasted_iota(DType::kInt32, shape, axis), common),
      dtype.value_or(DefaultFloat()));
}

}  // namespace tracespec
