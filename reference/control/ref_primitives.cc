// The tangent of a ref is a ref, and so is its cotangent, which the transpose
// rules find as their accumulator's Place.

#include "reference/control/ref_primitives.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/composite_refs.h"
#include "reference/control/refs.h"
#include "reference/core/trace.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

Array NewTangentRef(const Array& initial);

struct RefType final : TypeNode {
  explicit RefType(Type contents) : contents(std::move(contents)) {}

  bool Equals(const TypeNode& other) const override {
    const auto* that = dynamic_cast<const RefType*>(&other);
    return that && contents == that->contents;
  }
  size_t Hash() const override { return ~contents->Hash(); }
  std::string ToString() const override {
    return Format("Ref{{{}}}", contents.ToString());
  }
  Type Tangent() const override { return RefOf(contents->Tangent()); }
  Types Lower() const override { return {RefOf(contents)}; }
  Type WithoutAxis(int64_t axis) const override {
    return RefOf(contents->WithoutAxis(axis));
  }
  Type WithAxis(int64_t axis, int64_t size) const override {
    return RefOf(contents->WithAxis(axis, size));
  }
  int64_t rank() const override { return contents.ndim(); }
  int64_t SizeOfAxis(int64_t axis) const override {
    return contents.shape()[axis];
  }
  Array MakeZero() const override { return NewRef(ShardedZeros(contents)); }
  bool is_mutable() const override { return true; }
  void AddTo(const Array& place, const Array& value) const override {
    AddToRef(place, value);
  }

  Type contents;
};

struct RefCell final : ArrayNode {
  explicit RefCell(const Array& initial)
      : ArrayNode(Kind::kObject, RefOf(initial.type())), contents(initial) {}

  mutable Array contents;
};

Array Strong(const Array& x) { return lax::convert_element_type(x, x.dtype()); }

// The ref that a transpose rule works on.
Array PlaceOf(const TransposeOperand& ref) {
  return ref.accumulator->CotangentRef();
}

// On a hijax value, evaluating a primitive binds it again for each array.
std::optional<Arrays> PartByPart(const Primitive& primitive,
                                 ArraySpan operands) {
  if (!operands[0].type().composite()) return std::nullopt;
  return primitive.Evaluate(operands);
}

class New final : public Primitive {
 public:
  explicit New(bool holds_tangents) : holds_tangents_(holds_tangents) {}

  std::string_view name() const override { return "new_ref"; }
  Types InferTypes(const OperandTypes& operands) const override {
    return {RefOf(operands[0])};
  }
  Arrays Evaluate(ArraySpan operands) const override {
    if (operands[0].type().composite()) return {NewCompositeRef(operands[0])};
    return {Array(MakeRc<RefCell>(Strong(operands[0])))};
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return PartByPart(*this, operands);
  }

  // What is written later may have a tangent, or a batch, even if the first
  // value has none.
  bool NeedsRuleForZeroTangents(bool) const override { return true; }
  bool DependsOnAxis(const AxisName&) const override { return true; }
  bool IsAlwaysLinear() const override { return holds_tangents_; }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const Type type = primals[0].type()->Tangent();
    const bool has_tangent = type.composite() || IsInexact(type.dtype());
    return {Bind(*this, primals),
            {has_tangent ? NewTangentRef(Instantiate(tangents[0], type))
                         : Array()}};
  }

  // The tangents of an inner derivative are primals to this one.
  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse) const override {
    return MakeRc<New>(/*holds_tangents=*/false)->Jvp(primals, tangents);
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    if (operands[0].is_linear())
      operands[0].accumulator->Add(ReadRef(cotangents[0]));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    const Array& value = operands.values[0];
    const BatchDim& from = operands.dims[0];
    const BatchDim to = from.spec() ? from : value.type().LeadingDim();
    return {Bind(*this, {MoveBatch(axis, value, from, to)}), {to}};
  }

 private:
  bool holds_tangents_;
};

Array NewTangentRef(const Array& initial) {
  static const New& kNew = MakeImmortal<New>(true);
  return Bind(kNew, {initial})[0];
}

class Read final : public Primitive {
 public:
  std::string_view name() const override { return "ref_get"; }
  Types InferTypes(const OperandTypes& operands) const override {
    return {ContentsOf(operands[0])};
  }
  Arrays Evaluate(ArraySpan operands) const override {
    if (operands[0].type().composite()) return {ReadCompositeRef(operands[0])};
    return {HeldBy(operands[0])};
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return PartByPart(*this, operands);
  }
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return {Bind(*this, primals), Bind(*this, tangents)};
  }
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    AddToRef(PlaceOf(operands[0]), cotangents[0]);
  }
  Batch Vmap(const NamedAxis&, const Batch& operands) const override {
    return {Bind(*this, operands.values), operands.dims};
  }
};

// The operands are the ref and the value.
class Write final : public Primitive {
 public:
  std::string_view name() const override { return "ref_set"; }
  bool HasEffects() const override { return true; }

  Types InferTypes(const OperandTypes& operands) const override {
    if (!ContentsOf(operands[0]).Matches(operands[1]))
      throw TypeError(Format("`ref_set` was given {}", operands.ToString()));
    return {};
  }

  Arrays Evaluate(ArraySpan operands) const override {
    InferTypes(operands);
    if (operands[0].type().composite()) {
      WriteCompositeRef(operands[0], operands[1]);
    } else {
      HeldBy(operands[0]) = Strong(operands[1]);
    }
    return {};
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return PartByPart(*this, operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    RequireTangentRef(primals[0], tangents[0]);
    Bind(*this, primals);
    WriteRef(tangents[0],
             Instantiate(tangents[1], primals[1].type()->Tangent()));
    return {};
  }

  std::optional<Arrays> PartialEval(ArraySpan,
                                    const Mask& unknown) const override {
    if (!unknown[0])
      throw Unsupported(
          "writing a linear function's input to a ref that was not made from "
          "it");
    return std::nullopt;
  }

  // The value gets the ref's cotangent. What it overwrote gets none.
  void Transpose(ArraySpan, Span<TransposeOperand> operands) const override {
    const Array place = PlaceOf(operands[0]), cotangent = ReadRef(place);
    if (operands[1].is_linear()) operands[1].accumulator->Add(cotangent);
    WriteRef(place, Zeros(cotangent.type()));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    const auto& [values, dims] = operands;
    if (dims[0] == kUnbatched) {
      Reject(Rule::kRefBatchedIntoPlainRef,
             Format("the {} has no room for a value for each of the {} mapped "
                    "elements",
                    values[0].type().ToString(), axis.size));
    }
    WriteRef(values[0], MoveBatch(axis, values[1], dims[1], dims[0]));
    return {};
  }
};

}  // namespace

Type RefOf(const Type& contents) {
  if (contents.composite()) return Type(MakeRc<CompositeRefType>(contents));
  return Type(MakeRc<RefType>(contents.WithWeakType(false)));
}

const Type& ContentsOf(const Type& ref) {
  if (const auto* type = ref.As<RefType>()) return type->contents;
  if (const auto* type = ref.As<CompositeRefType>()) return type->contents();
  Reject(Rule::kRefNotARef, Format("the value is {}", ref.ToString()));
}

Array& HeldBy(const Array& ref) {
  return static_cast<const RefCell&>(*ref.node()).contents;
}

void RequireTangentRef(const Array& ref, const Array& tangent) {
  if (!tangent.is_null()) return;
  Reject(Rule::kRefTangentIntoPlainRef,
         Format("the {} has nowhere to keep the value's tangent",
                ref.type().ToString()));
}

Array NewRef(const Array& initial) {
  static const New& kNew = MakeImmortal<New>(false);
  return Bind(kNew, {initial})[0];
}

Array ReadRef(const Array& ref) {
  static const Read& kRead = MakeImmortal<Read>();
  ContentsOf(ref.type());
  return Bind(kRead, {ref})[0];
}

void WriteRef(const Array& ref, const Array& value) {
  static const Write& kWrite = MakeImmortal<Write>();
  const Type& contents = ContentsOf(ref.type());
  if (!VariesOver(contents, value.type().varying())) {
    throw Unsupported(
        Format("writing a {} to a {}, which does not vary like it,",
               value.type().ToString(), ref.type().ToString()));
  }
  Bind(kWrite, {ref, WithShardingOf(contents, value)});
}

void AddToRef(const Array& ref, const Array& value) {
  if (value.is_null()) return;
  const auto add = value.type().composite() ? AddTangents : lax::add;
  WriteRef(ref, add(ReadRef(ref), value));
}

}  // namespace tracespec
