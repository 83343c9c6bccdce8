#include "reference/library/random.h"

#include <cmath>
#include <numbers>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/math.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/reductions.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec::random {

namespace {

Array Constant(DType dtype, const Scalar& value) {
  return Array::Filled(Type(dtype, {}), value);
}

DType UnsignedLike(DType dtype) {
  const size_t size = SizeOf(dtype);
  return size == 2   ? DType::kUint16
         : size == 4 ? DType::kUint32
                     : DType::kUint64;
}

DType FloatFor(std::string_view function, OptionalDType dtype) {
  const DType chosen = Canonical(dtype.value_or(DType::kFloat64));
  if (IsFloating(chosen)) return chosen;
  throw ValueError(Format("`{}` gives floats, but was asked for {}", function,
                          NameOf(chosen)));
}

void RequireStretches(std::string_view function, const Shape& parameter,
                      const Shape& shape) {
  if (broadcast_shapes({parameter, shape}) == shape) return;
  throw ValueError(
      Format("`{}` can't draw the shape {} with a parameter of shape {}",
             function, FormatTuple(shape), FormatTuple(parameter)));
}

std::pair<Array, Array> TwoKeys(const Array& key) {
  const Array keys = split(key);
  return {at(keys, {0}).get(), at(keys, {1}).get()};
}

// The limits of an integer dtype, as far as a Scalar reaches.
int64_t Largest(DType dtype) {
  return INT64_MAX >>
         std::max<int>(64 - 8 * SizeOf(dtype) - IsUnsigned(dtype), 0);
}
int64_t Smallest(DType dtype) {
  return IsSigned(dtype) ? -Largest(dtype) - 1 : 0;
}

// `x` in `dtype`, with what does not fit moved to the nearest that does.
Array Saturated(const Array& x, DType dtype) {
  Array inside = x;
  if (Smallest(x.dtype()) < Smallest(dtype))
    inside = lax::max(inside, ScalarLike(x, Smallest(dtype)));
  if (Largest(x.dtype()) > Largest(dtype) ||
      (x.dtype() == DType::kUint64 && dtype == DType::kInt64))
    inside = lax::min(inside, ScalarLike(x, Largest(dtype)));
  return lax::convert_element_type(inside, dtype);
}

// Sorting by random words is a fair shuffle unless two of them tie. So there
// are rounds until, all told, an element has three times the bits of the size.
Array Shuffled(Array key, Array x, int64_t axis) {
  const double needed =
      3 * std::log(std::max<int64_t>(x.size(), 1)) / std::log(UINT32_MAX);
  for (int round = 0; round < needed; ++round) {
    const auto [next, own] = TwoKeys(key);
    x = lax::sort({BitsOf(own, x.shape(), DType::kUint32), x}, axis)[1];
    key = next;
  }
  return x;
}

int64_t CountIn(std::string_view function, const Array& x) {
  return ToIndex(x, Rule::kTracerToNumber,
                 Format("the count for `{}`", function));
}

Array WeightedPositions(const Array& key, const Array& p, const Shape& shape,
                        bool replace) {
  if (!replace)
    return astype(lax::top_k(gumbel(key, p.shape(), p.dtype()) + log(p),
                             NumElements(shape))[1],
                  DefaultInt());
  const Array totals = cumsum(p),
              targets =
                  at(totals, {-1}).get() * (1 - uniform(key, shape, p.dtype()));
  return sum(totals < expand_dims(targets, {-1}), -1);
}

}  // namespace

// Random bits as the fraction of a float from 1 up to 2.
Array uniform(const Array& key, const Shape& shape, OptionalDType dtype,
              const Array& minval, const Array& maxval) {
  const Array typed = OneKey("uniform", key);
  const DType real = FloatFor("uniform", dtype), word = UnsignedLike(real);
  const int fraction_bits = -std::ilogb(finfo(real).eps);
  const DType drawn = fraction_bits < 8 ? DType::kUint8 : word;
  const Array fraction = lax::shift_right_logical(
      lax::convert_element_type(BitsOf(typed, shape, drawn), word),
      Constant(word, 8 * SizeOf(drawn) - fraction_bits));
  const Array one = Constant(real, 1);
  const Array unit =
      lax::bitcast_convert_type(fraction | lax::bitcast_convert_type(one, word),
                                real) -
      one;
  const Array low = astype(minval, real), high = astype(maxval, real);
  RequireStretches("uniform", broadcast_shapes({low.shape(), high.shape()}),
                   shape);
  return maximum(low, unit * (high - low) + low);
}

// A number of twice the width, modulo the span, which leaves little bias.
Array randint(const Array& key, const Shape& shape, const Array& minval,
              const Array& maxval, OptionalDType dtype) {
  const Array typed = OneKey("randint", key);
  const DType chosen = Canonical(dtype.value_or(DType::kInt64));
  if (!IsInteger(chosen))
    throw TypeError(Format("`randint` gives integers, but was asked for {}",
                           NameOf(chosen)));
  if (SizeOf(chosen) < 4) {
    const auto within = [&](const Array& x, int64_t most) {
      return clip(astype(x, DType::kInt32), Smallest(chosen), most);
    };
    return astype(randint(typed, shape, within(minval, Largest(chosen)),
                          within(maxval, Largest(chosen) + 1), DType::kInt32),
                  chosen);
  }
  RequireStretches("randint",
                   broadcast_shapes({minval.shape(), maxval.shape()}), shape);
  const auto as_integer = [](const Array& x) {
    return IsInteger(x.dtype()) ? x : astype(x, DefaultInt());
  };
  const Array limit = as_integer(maxval),
              low = Saturated(as_integer(minval), chosen),
              high = Saturated(limit, chosen);
  const DType word = UnsignedLike(chosen);
  // A limit past the dtype's end lets its largest value in. The whole range
  // then has the span 0, by which a remainder changes nothing.
  const Array is_past_end =
      lax::gt(limit, lax::convert_element_type(high, limit.dtype()));
  const Array span = BroadcastTo(
      where(high > low, astype(high - low, word) + astype(is_past_end, word),
            1),
      shape);
  const auto [first, second] = TwoKeys(typed);
  const auto reduced = [&](const Array& x) { return lax::rem(x, span); };
  const Array root = reduced(Constant(word, int64_t{1} << 4 * SizeOf(word)));
  return low + astype(reduced(reduced(BitsOf(first, shape, word)) *
                                  reduced(root * root) +
                              reduced(BitsOf(second, shape, word))),
                      chosen);
}

Array normal(const Array& key, const Shape& shape, OptionalDType dtype) {
  const Array typed = OneKey("normal", key);
  if (dtype && IsComplex(*dtype)) {
    const auto [first, second] = TwoKeys(typed);
    const DType part = RealPartOf(*dtype);
    return lax::complex(normal(first, shape, part),
                        normal(second, shape, part)) /
           std::numbers::sqrt2;
  }
  const DType real = FloatFor("normal", dtype);
  const Array above_minus_one = Constant(real, finfo(real).eps / 2 - 1);
  return Constant(real, std::numbers::sqrt2) *
         lax::erf_inv(uniform(typed, shape, real, above_minus_one));
}

Array exponential(const Array& key, const Shape& shape, OptionalDType dtype) {
  return -log1p(-uniform(OneKey("exponential", key), shape,
                         FloatFor("exponential", dtype)));
}

Array gumbel(const Array& key, const Shape& shape, OptionalDType dtype) {
  const DType real = FloatFor("gumbel", dtype);
  return -log(-log(uniform(OneKey("gumbel", key), shape, real,
                           Constant(real, finfo(real).tiny))));
}

Array bernoulli(const Array& key, const Array& p,
                const std::optional<Shape>& shape) {
  const Array typed = OneKey("bernoulli", key);
  if (!IsFloating(p.dtype()))
    throw TypeError(Format("a probability must be a float, but is {}",
                           p.type().ToString()));
  if (shape) RequireStretches("bernoulli", p.shape(), *shape);
  return uniform(typed, shape.value_or(p.shape()), p.dtype()) < p;
}

// The largest of the logits, once Gumbel noise is added to them.
Array categorical(const Array& key, const Array& logits, int64_t axis,
                  const std::optional<Shape>& shape, bool replace) {
  const Array typed = OneKey("categorical", key);
  axis = NormalizeAxis(axis, logits.ndim());
  const Shape batch = Pick(logits.shape(), OtherAxes(logits.ndim(), {axis})),
              wanted = shape.value_or(batch);
  RequireStretches("categorical", batch, wanted);
  const int64_t added = std::ssize(wanted) - std::ssize(batch),
                classes = logits.shape()[axis];
  if (replace) {
    Shape noisy = wanted;
    noisy.insert(added + axis, classes);
    return argmax(gumbel(typed, noisy, logits.dtype()) + logits, added + axis);
  }
  const int64_t draws = NumElements(Span<int64_t>(wanted).first(added));
  if (draws > classes)
    throw ValueError(
        Format("`categorical` can't draw {} of {} without replacing them",
               draws, CountOf(classes, "class", "classes")));
  return reshape(lax::top_k(moveaxis(logits + gumbel(typed, logits.shape(),
                                                     logits.dtype()),
                                     {axis}, {0}),
                            draws, 0)[1],
                 wanted);
}

Array permutation(const Array& key, const Array& x, int64_t axis,
                  bool independent) {
  const Array typed = OneKey("permutation", key);
  if (x.ndim() == 0)
    return permutation(typed, arange(CountIn("permutation", x)), axis);
  axis = NormalizeAxis(axis, x.ndim());
  if (independent || x.ndim() == 1) return Shuffled(typed, x, axis);
  return take(x, Shuffled(typed, arange(x.shape()[axis]), 0), axis, {});
}

Array choice(const Array& key, const Array& x, const Shape& shape, bool replace,
             const Array& p, int64_t axis) {
  const Array typed = OneKey("choice", key);
  const int64_t count = x.ndim() == 0
                            ? CountIn("choice", x)
                            : x.shape()[NormalizeAxis(axis, x.ndim())],
                draws = NumElements(shape);
  if (draws == 0) return zeros(shape, x.dtype());
  if (count <= 0 || (!replace && draws > count))
    throw ValueError(Format("`choice` can't draw {} of {}{}", draws,
                            CountOf(count, "item"),
                            replace ? "" : " without replacing them"));
  if (!p.is_null() && p.shape() != Shape{count})
    throw ValueError(
        Format("`choice` needs a probability for each of {}, but was given {}",
               CountOf(count, "item"), p.type().ToString()));
  const Array positions = reshape(
      !p.is_null() ? WeightedPositions(
                         typed, Promote("choice", {p}, Domain::kInexact)[0],
                         shape, replace)
      : replace    ? randint(typed, shape, 0, count)
                   : lax::slice_in_dim(permutation(typed, count), 0, draws, 0),
      shape);
  return x.ndim() == 0 ? positions : take(x, positions, axis, {});
}

}  // namespace tracespec::random
