#include "reference/numpy/promotion.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

enum Category : uint8_t { kBoolean, kInteger, kFloat, kComplexNumber };

Category CategoryOf(DType dtype) {
  if (IsInexact(dtype)) return IsComplex(dtype) ? kComplexNumber : kFloat;
  return IsInteger(dtype) ? kInteger : kBoolean;
}

DType ComplexHolding(DType real) {
  return real == DType::kFloat64 ? DType::kComplex128 : DType::kComplex64;
}

ElementType JoinIntegers(DType with_sign, DType without) {
  if (SizeOf(with_sign) > SizeOf(without)) return {with_sign};
  switch (without) {
    case DType::kUint8:
      return {DType::kInt16};
    case DType::kUint16:
      return {DType::kInt32};
    case DType::kUint32:
      return {DefaultInt()};
    default:
      return {DefaultFloat(), /*weak=*/true};  // No integer holds both.
  }
}

// DType lists each category in order of width, and the categories in order.
ElementType JoinStrong(DType a, DType b) {
  const auto [low, high] = std::minmax(a, b);
  if (IsSigned(low) && IsUnsigned(high)) return JoinIntegers(low, high);
  if (low == DType::kFloat16 && high == DType::kBfloat16)
    return {DType::kFloat32};
  if (IsFloating(low) && IsComplex(high))
    return {std::max(high, ComplexHolding(low))};
  return {high};
}

// A weak operand decides only the category, never the width.
ElementType JoinWeak(DType weak, DType strong) {
  if (CategoryOf(weak) <= CategoryOf(strong)) return {strong};
  if (IsFloating(strong)) return {ComplexHolding(strong)};
  if (IsComplex(weak)) return {Canonical(DType::kComplex128), true};
  return {IsFloating(weak) ? DefaultFloat() : DefaultInt(), true};
}

// Only a weak operand may give way, and only within the other's category or to
// a higher one.
void RequireNoPromotion(ElementType a, ElementType b) {
  const auto gives_way = [](ElementType one, ElementType other) {
    return one.weak && one.dtype != DType::kBool &&
           CategoryOf(one.dtype) <= CategoryOf(other.dtype);
  };
  if (a.dtype == b.dtype || gives_way(a, b) || gives_way(b, a)) return;
  Reject(Rule::kArrayStrictPromotion,
         Format("a {} meets a {}", NameOf(a.dtype), NameOf(b.dtype)));
}

void RequireNumbers(std::string_view function, const Array& x) {
  CheckUsable(x);
  if (x.dtype() != DType::kFloat0) return;
  Reject(Rule::kArrayFloat0Arithmetic,
         Format("`{}` was given {}, the derivative of an integer or boolean",
                function, x.type().ToString()));
}

}  // namespace

ElementType promote_types(ElementType a, ElementType b) {
  if (a == b) return a;
  if (a.dtype == DType::kKey || b.dtype == DType::kKey)
    Reject(Rule::kRandomKeyAmongNumbers,
           Format("a key meets a {}", NameOf(std::min(a.dtype, b.dtype))));
  if (CurrentConfig().strict_promotion) RequireNoPromotion(a, b);
  if (a.weak != b.weak)
    return a.weak ? JoinWeak(a.dtype, b.dtype) : JoinWeak(b.dtype, a.dtype);
  ElementType joined = JoinStrong(a.dtype, b.dtype);
  joined.weak |= a.weak;
  return joined;
}

ElementType result_type(ArraySpan arrays) {
  if (arrays.empty()) throw ValueError("at least one array is needed");
  ElementType joined = {arrays[0].dtype(), arrays[0].weak_type()};
  for (const Array& x : arrays.subspan(1))
    joined = promote_types(joined, {x.dtype(), x.weak_type()});
  joined.dtype = Canonical(joined.dtype);
  return joined;
}

DType InexactOf(DType dtype) {
  if (IsInexact(dtype)) return dtype;
  return SizeOf(dtype) == 8 ? DType::kFloat64 : DType::kFloat32;
}

Array ConvertTo(const Array& x, ElementType type) {
  if (x.dtype() == type.dtype && x.weak_type() == type.weak) return x;
  // Converting a literal on the spot keeps it out of traced programs.
  if (x.ndim() == 0 && x.buffer() && x.dtype() != DType::kKey &&
      type.dtype != DType::kKey &&
      (!x.buffer()->device_memory() || CurrentTrace().IsStaged()))
    return Array::Filled(Type(type.dtype, {}, type.weak), x.buffer()->at(0));
  return lax::convert_element_type(x, type.dtype, type.weak);
}

void RequireNoKey(std::string_view function, ArraySpan arrays) {
  if (std::ranges::count(arrays, DType::kKey, &Array::dtype) > 0)
    Reject(Rule::kRandomKeyAsNumber, Format("`{}` was given a key", function));
}

Arrays Promote(std::string_view function, ArraySpan arrays, Domain domain) {
  for (const Array& x : arrays) RequireNumbers(function, x);
  if (domain != Domain::kAny) RequireNoKey(function, arrays);
  ElementType common = result_type(arrays);
  if (domain == Domain::kInexact) common.dtype = InexactOf(common.dtype);
  if (domain == Domain::kNumeric && common.dtype == DType::kBool)
    common.dtype = DType::kInt32;
  Arrays promoted;
  for (const Array& x : arrays) promoted.push_back(ConvertTo(x, common));
  return promoted;
}

Arrays PromoteFactors(std::string_view function, ArraySpan arrays) {
  for (const Array& x : arrays) RequireNumbers(function, x);
  const ElementType common = result_type(arrays);
  Arrays promoted;
  for (const Array& x : arrays)
    promoted.push_back(x.dtype() == common.dtype ? x : ConvertTo(x, common));
  return promoted;
}

Shape broadcast_shapes(Span<Shape> shapes, Rule rule) {
  Shape common;
  for (const Shape& shape : shapes) {
    while (common.size() < shape.size()) common.insert(0, 1);
    for (size_t i = 0; i < shape.size(); ++i) {
      int64_t& size = common[common.size() - shape.size() + i];
      if (size == 1) size = shape[i];
      if (shape[i] == 1 || shape[i] == size) continue;
      Reject(rule,
             Format("the shapes {} are aligned at their last axis, and then {} "
                    "meets {}",
                    Join(
                        shapes,
                        [](const Shape& each) { return FormatTuple(each); },
                        " and "),
                    size, shape[i]));
    }
  }
  return common;
}

Array broadcast_to(const Array& x, const Shape& shape) {
  const int64_t added = std::ssize(shape) - x.ndim();
  bool fits = added >= 0;
  for (int64_t i = 0; fits && i < x.ndim(); ++i)
    fits = x.shape()[i] == 1 || x.shape()[i] == shape[added + i];
  if (!fits) {
    Reject(Rule::kArrayBroadcastToShape,
           Format("{} cannot be stretched to the shape {}", x.type().ToString(),
                  FormatTuple(shape)));
  }
  return BroadcastTo(x, shape);
}

Arrays broadcast_arrays(ArraySpan arrays) {
  SmallVector<Shape, 3> shapes;
  for (const Array& x : arrays) shapes.push_back(x.shape());
  const Shape common = broadcast_shapes(shapes);
  Arrays stretched;
  for (const Array& x : arrays) stretched.push_back(BroadcastTo(x, common));
  return stretched;
}

}  // namespace tracespec
