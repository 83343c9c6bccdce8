#include "reference/control/composite_refs.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/ref_primitives.h"
#include "reference/control/refs.h"
#include "reference/interpreters/lowering.h"

namespace tracespec {
namespace {

struct RefsOfParts final : ArrayNode {
  RefsOfParts(Type type, ArraySpan refs)
      : ArrayNode(Kind::kObject, std::move(type)), refs(refs) {}

  Arrays refs;
};

}  // namespace

bool CompositeRefType::Equals(const TypeNode& other) const {
  const auto* that = dynamic_cast<const CompositeRefType*>(&other);
  return that && contents_ == that->contents_;
}

bool CompositeRefType::Matches(const CompositeType& other) const {
  const auto* that = dynamic_cast<const CompositeRefType*>(&other);
  return that && contents_.Matches(that->contents_);
}

std::string CompositeRefType::ToString() const {
  return Format("Ref{{{}}}", contents_.ToString());
}

Types CompositeRefType::Lower() const {
  Types parts = contents_->Lower();
  for (Type& part : parts) part = RefOf(part);
  return parts;
}

Arrays CompositeRefType::LowerValue(const Array& value) const {
  return static_cast<const RefsOfParts&>(*value.node()).refs;
}

Array CompositeRefType::RaiseValue(ArraySpan arrays) const {
  return Array(MakeRc<RefsOfParts>(RefOf(contents_), arrays));
}

Type CompositeRefType::Tangent() const { return RefOf(contents_->Tangent()); }
Type CompositeRefType::Cotangent() const {
  return RefOf(CotangentOf(contents_));
}
Array CompositeRefType::MakeZero() const {
  return NewRef(contents_->MakeZero());
}

void CompositeRefType::AddTo(const Array& place, const Array& value) const {
  AddToRef(place, value);
}

Array CompositeRefType::Add(const Array&, const Array&) const {
  RejectAsArray();
}
Array CompositeRefType::Sum(const Array&, int64_t) const { RejectAsArray(); }

Type CompositeRefType::WithoutAxis(int64_t axis) const {
  return RefOf(contents_->WithoutAxis(axis));
}

Type CompositeRefType::WithAxis(int64_t axis, int64_t size) const {
  return RefOf(contents_->WithAxis(axis, size));
}

Type CompositeRefType::dec_rank(std::optional<int64_t> size,
                                const Opaque& spec) const {
  return RefOf(contents_.composite()->dec_rank(size, spec));
}

Type CompositeRefType::inc_rank(int64_t size, const Opaque& spec) const {
  return RefOf(contents_.composite()->inc_rank(size, spec));
}

Opaque CompositeRefType::leading_axis_spec() const {
  return contents_.composite()->leading_axis_spec();
}

// A copy with its batch elsewhere would no longer be the same ref.
Array CompositeRefType::Rebatch(const Array&, int64_t, const BatchDim&,
                                const BatchDim&) const {
  throw Unsupported(Format("moving the batch of a {}", ToString()));
}

Array NewCompositeRef(const Array& initial) {
  Arrays parts = LowerValues({initial});
  for (Array& part : parts) part = NewRef(part);
  return RaiseValues({RefOf(initial.type())}, parts)[0];
}

Array ReadCompositeRef(const Array& ref) {
  Arrays parts = LowerValues({ref});
  for (Array& part : parts) part = ReadRef(part);
  return RaiseValues({ContentsOf(ref.type())}, parts)[0];
}

void WriteCompositeRef(const Array& ref, const Array& value) {
  const Arrays refs = LowerValues({ref}), parts = LowerValues({value});
  for (size_t i = 0; i < refs.size(); ++i) WriteRef(refs[i], parts[i]);
}

}  // namespace tracespec
