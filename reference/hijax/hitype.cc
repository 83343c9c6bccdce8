#include "reference/hijax/hitype.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/control_flow.h"
#include "reference/core/trace.h"
#include "reference/hijax/rebatch.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

struct HiValue final : ArrayNode {
  HiValue(Type type, Opaque object)
      : ArrayNode(Kind::kObject, std::move(type)), object(std::move(object)) {}

  Opaque object;
};

[[noreturn]] void RejectUndefined(Rule rule, std::string_view owner,
                                  std::string_view method) {
  Reject(rule, Format("`{}` does not define `{}`", owner, method));
}

}  // namespace

bool MappingSpec::Equals(const OpaqueObject& other) const {
  return typeid(*this) == typeid(other);
}

std::vector<PartitionSpec> HiPspec::to_lo() const {
  RejectUndefined(Rule::kHitypeNoShard, TypeName(), "to_lo");
}

Opaque HiPspec::to_tangent_spec() const {
  RejectUndefined(Rule::kHitypeNoShard, TypeName(), "to_tangent_spec");
}

Opaque HiPspec::to_ct_spec() const {
  RejectUndefined(Rule::kHitypeNoShard, TypeName(), "to_ct_spec");
}

void HiType::RejectMissing(Rule rule, std::string_view method) const {
  RejectUndefined(rule, name(), method);
}

bool HiType::Equals(const TypeNode&) const {
  Reject(Rule::kHitypeNoEquality,
         Format("`{}` does not say when two of its types are equal", name()));
}

// Hashing is the first step of comparing, so it fails where that would.
size_t HiType::Hash() const {
  Equals(*this);
  return typeid(*this).hash_code();
}

// Checks that JAX does not make must not ask for more than JAX does.
bool HiType::Matches(const CompositeType& other) const {
  try {
    return Equals(other);
  } catch (const NotImplementedError& error) {
    if (error.rule() != Rule::kHitypeNoEquality) throw;
    return typeid(*this) == typeid(other);
  }
}

Types HiType::lo_ty() const { RejectMissing(Rule::kHitypeNoLowering, "lo_ty"); }

Arrays HiType::lower_val(const Opaque&) const {
  RejectMissing(Rule::kHitypeNoLowering, "lower_val");
}

Opaque HiType::raise_val(ArraySpan) const {
  RejectMissing(Rule::kHitypeNoLowering, "raise_val");
}

Type HiType::to_tangent_aval() const {
  RejectMissing(Rule::kHitypeNoTangentType, "to_tangent_aval");
}

Array HiType::vspace_zero() const {
  RejectMissing(Rule::kHitypeNoVectorSpace, "vspace_zero");
}

Array HiType::vspace_add(const Array&, const Array&) const {
  RejectMissing(Rule::kHitypeNoVectorSpace, "vspace_add");
}

Type HiType::dec_rank(std::optional<int64_t>, const Opaque&) const {
  RejectMissing(Rule::kHitypeNoRankChange, "dec_rank");
}

Type HiType::inc_rank(int64_t, const Opaque&) const {
  RejectMissing(Rule::kHitypeNoRankChange, "inc_rank");
}

Opaque HiType::leading_axis_spec() const {
  RejectMissing(Rule::kHitypeNoLeadingAxisSpec, "leading_axis_spec");
}

Type HiType::shard(const Mesh&, bool, const Opaque&) const {
  RejectMissing(Rule::kHitypeNoShard, "shard");
}

Type HiType::unshard(const Mesh&, bool, const Opaque&) const {
  RejectMissing(Rule::kHitypeNoShard, "unshard");
}

Opaque HiType::nospec(const Mesh&, bool) const {
  RejectMissing(Rule::kHitypeNoShard, "nospec");
}

Types HiType::Lower() const {
  Types types = lo_ty();
  for (const Type& type : types) {
    if (!type.composite()) continue;
    Reject(Rule::kHitypeLoweredTypes,
           Format("`{}.lo_ty` lists {}, which is itself a HiType", name(),
                  type.ToString()));
  }
  return types;
}

Arrays HiType::LowerValue(const Array& value) const {
  Arrays arrays = lower_val(HiObjectOf(value));
  const Types expected = Lower();
  for (size_t i = 0; i < std::min(arrays.size(), expected.size()); ++i)
    arrays[i] = VaryingAsDeclared(expected[i], arrays[i]);
  if (!std::ranges::equal(expected, TypesOf(arrays), &Type::Matches)) {
    Reject(Rule::kHitypeLoweredTypes,
           Format("in what `lower_val` returns for a {}", ToString()) +
               ExpectedAndGot(OperandTypes(expected).ToString(),
                              OperandTypes(arrays).ToString()));
  }
  return arrays;
}

Array HiType::RaiseValue(ArraySpan arrays) const {
  return MakeHiValue(Type(Rc(this)), raise_val(arrays));
}

Array HiType::Rebatch(const Array& batch, int64_t size, const BatchDim& from,
                      const BatchDim& to) const {
  return BindRebatch(Type(Rc(this)), batch, size, from, to);
}

Array HiType::Sum(const Array& stack, int64_t size) const {
  const Function add("sum", [&](const Arguments& in) {
    return Tree::Tuple({vspace_add(in[0].array(), in[1].array()), Tree()});
  });
  return Scan(add, vspace_zero(), stack, {Tree(Scalar(size))})[0].array();
}

void HiType::RejectAsArray() const {
  Reject(Rule::kHitypeArrayOp,
         Format("an array is needed here, but the value is a {}", ToString()));
}

void HiType::RejectAxis(int64_t axis) const {
  Reject(Rule::kHitypeVmapIntegerAxis,
         Format("a batch is said to lie at axis {} of a {}", axis, ToString()));
}

Array MakeHiValue(Type type, Opaque object) {
  if (!type || !type.As<HiType>())
    throw TypeError(
        Format("the type of a hijax value must be a HiType, but is {}",
               type ? type.ToString() : "empty"));
  return Array(MakeRc<HiValue>(std::move(type), std::move(object)));
}

const Opaque& HiObjectOf(const Array& value) {
  CheckUsable(value);
  if (const auto* concrete = dynamic_cast<const HiValue*>(value.node().get()))
    return concrete->object;
  if (!value.type().composite())
    throw TypeError(Format("a hijax value is needed, but this is a {}",
                           value.type().ToString()));
  throw AttributeError(Format(
      "a traced {} has no parts to read; only a HiPrim's `expand` sees them",
      value.type().ToString()));
}

}  // namespace tracespec
