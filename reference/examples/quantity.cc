#include "reference/examples/quantity.h"

#include "reference/base/format.h"
#include "reference/primitives/helpers.h"
#include "reference/tracespec.h"

namespace tracespec::examples {
namespace {

// A linear map between numbers and quantities: both Measure and In.
class Relabel final : public HiPrim {
 public:
  Relabel(const Type& from, const Type& to)
      : HiPrim("relabel", Tree::Tuple({from}), to) {}

  Tree expand(const Tree& args) const override {
    const Array x = args[0].array();
    if (x.type()->is_array()) return MakeHiValue(to(), Box(x));
    return Unbox<Array>(HiObjectOf(x));
  }

  Dual jvp(const Tree& args, const Tree& tangents) const override {
    return {call(args), call(Tree::Tuple({tangents[0].array()}))};
  }

  Forward vjp_fwd(const Tree& nonzero, const Tree& args) const override {
    return VjpFwdFromJvp(*this, nonzero, args);
  }
  Tree vjp_bwd_retval(const Tree& residuals,
                      const Tree& cotangent) const override {
    return VjpBwdRetvalFromJvp(*this, residuals, cotangent);
  }

  // Here the inverse units come in: the transpose of a map into metres is a map
  // out of 1/metres.
  Tree transpose(const Tree& cotangent, const Tree& args) const override {
    const Array back = cotangent.array();
    const GradAccum& argument = GradAccum::Of(args[0]);
    argument.accum(MakeHiPrim<Relabel>(back.type(), argument.type())(back));
    return {};
  }

  Mapped batch(const NamedAxis& axis, const Tree& args,
               const Tree& dims) const override {
    if (dims[0].is_none()) return {call(args), {}};
    const Array x = args[0].array();
    if (!x.type()->is_array())
      return {In(QuantityType::Of(x.type()).units, x), Tree(Scalar(0))};
    const Array rows = MoveBatch(axis, x, dims[0].As<Scalar>()->ToInt(), 0);
    return {Measure(rows, QuantityType::Of(to()).units),
            Opaque(MakeRc<Rows>())};
  }

 private:
  const Type& to() const { return outputs().types[0]; }
};

}  // namespace

const QuantityType& QuantityType::Of(const Type& type) {
  if (const auto* quantity = type.As<QuantityType>()) return *quantity;
  throw TypeError(
      Format("a quantity is needed, but this is a {}", type.ToString()));
}

bool QuantityType::Equals(const TypeNode& other) const {
  const auto* that = dynamic_cast<const QuantityType*>(&other);
  return that && numbers == that->numbers && units == that->units;
}

std::string QuantityType::ToString() const {
  return Format("{} in {}", numbers.ToString(), units.ToString());
}

Type QuantityType::to_ct_aval() const {
  return MakeHiType<QuantityType>(numbers, units.Inverse());
}

Array QuantityType::vspace_zero() const {
  return Measure(Zeros(numbers), units);
}

Array QuantityType::vspace_add(const Array& x, const Array& y) const {
  return Plus(x, y);
}

Type QuantityType::dec_rank(std::optional<int64_t>, const Opaque&) const {
  return MakeHiType<QuantityType>(numbers->WithoutAxis(0), units);
}

Type QuantityType::inc_rank(int64_t size, const Opaque&) const {
  return MakeHiType<QuantityType>(numbers->WithAxis(0, size), units);
}

Array Measure(const Array& numbers, const Units& units) {
  const Type type = MakeHiType<QuantityType>(numbers.type(), units);
  return MakeHiPrim<Relabel>(numbers.type(), type)(numbers).array();
}

Array In(const Units& units, const Array& quantity) {
  const QuantityType& type = QuantityType::Of(quantity.type());
  if (type.units != units) {
    throw TypeError(Format("a quantity in {} is needed, but this is a {}",
                           units.ToString(), type.ToString()));
  }
  return MakeHiPrim<Relabel>(quantity.type(), type.numbers)(quantity).array();
}

Array Plus(const Array& x, const Array& y) {
  const Units& units = QuantityType::Of(x.type()).units;
  return Measure(In(units, x) + In(units, y), units);
}

Array Times(const Array& x, const Array& y) {
  const Units &left = QuantityType::Of(x.type()).units,
              &right = QuantityType::Of(y.type()).units;
  return Measure(In(left, x) * In(right, y), left * right);
}

}  // namespace tracespec::examples
