// HiType: a type that the user defines, whose values the transforms handle
// whole.

#ifndef REFERENCE_HIJAX_HITYPE_H_
#define REFERENCE_HIJAX_HITYPE_H_

#include <optional>
#include <string>
#include <utility>

#include "reference/core/composite_type.h"
#include "reference/rules/rules.h"

namespace tracespec {

// Says where the batch lies in a value of some HiType. Pass one to vmap in the
// place of an axis. By default, all of one class are equal.
class MappingSpec : public OpaqueObject {
 public:
  std::optional<size_t> Hash() const override { return 0; }
  bool Equals(const OpaqueObject& other) const override;
  std::string Repr() const override { return TypeName() + "()"; }
  std::string TypeName() const override { return NameOfClass(typeid(*this)); }
  bool is_mapping_spec() const final { return true; }
};

// Says how a value of some HiType is split between devices. Pass one to
// shard_map in the place of a PartitionSpec. Each default throws.
class HiPspec : public OpaqueObject {
 public:
  // A spec for each of the arrays that the value lowers to.
  virtual std::vector<PartitionSpec> to_lo() const;
  // For derivatives. Each is a HiPspec, or for an array a BoxSpec.
  virtual Opaque to_tangent_spec() const;
  virtual Opaque to_ct_spec() const;

  std::string Repr() const override { return TypeName() + "()"; }
  std::string TypeName() const override { return NameOfClass(typeid(*this)); }
};

// Subclass it, override what the transforms that it must work under need, and
// make it with MakeHiType. Each default throws. A concrete value is any object,
// given its type by MakeHiValue. Only HiPrims make such values and look inside.
class HiType : public CompositeType {
 public:
  // For jit, and for all that traces.
  bool Equals(const TypeNode& other) const override;
  virtual Types lo_ty() const;
  virtual Arrays lower_val(const Opaque& value) const;
  virtual Opaque raise_val(ArraySpan arrays) const;

  // For derivatives. Either may be an array's type.
  virtual Type to_tangent_aval() const;
  virtual Type to_ct_aval() const { return to_tangent_aval(); }
  // For a type that is itself a tangent or a cotangent. They may be given
  // tracers, and so must work by binding HiPrims.
  virtual Array vspace_zero() const;
  virtual Array vspace_add(const Array& x, const Array& y) const;

  // For vmap and scan. `spec` is a MappingSpec.
  Type dec_rank(std::optional<int64_t> size, const Opaque& spec) const override;
  Type inc_rank(int64_t size, const Opaque& spec) const override;
  // For scan: the spec of a batch along the first axis of every lowered array.
  Opaque leading_axis_spec() const override;

  // For shard_map: the type of one device's block, and the way back.
  virtual Type shard(const Mesh& mesh, bool check_vma,
                     const Opaque& spec) const;
  virtual Type unshard(const Mesh& mesh, bool check_vma,
                       const Opaque& spec) const;
  // For a block that a derivative saves: the spec that keeps every device's.
  virtual Opaque nospec(const Mesh& mesh, bool check_vma) const;

  // What messages call the class, and the type.
  virtual std::string name() const { return NameOfClass(typeid(*this)); }
  std::string ToString() const override { return name(); }
  size_t Hash() const override;
  bool Matches(const CompositeType& other) const override;

  // The above, as the transforms ask for them.
  Types Lower() const final;
  Arrays LowerValue(const Array& value) const final;
  Array RaiseValue(ArraySpan arrays) const final;
  Type Tangent() const final { return to_tangent_aval(); }
  Type Cotangent() const final { return to_ct_aval(); }
  Array MakeZero() const final { return vspace_zero(); }
  Array Add(const Array& a, const Array& b) const final {
    return vspace_add(a, b);
  }
  Array Rebatch(const Array& batch, int64_t size, const BatchDim& from,
                const BatchDim& to) const final;
  Array Sum(const Array& stack, int64_t size) const final;

  // It has no axes.
  Type WithoutAxis(int64_t axis) const final { RejectAxis(axis); }
  Type WithAxis(int64_t axis, int64_t) const final { RejectAxis(axis); }
  int64_t SizeOfAxis(int64_t axis) const final { RejectAxis(axis); }
  int64_t rank() const final { RejectAsArray(); }
  [[noreturn]] void RejectAsArray() const final;

 private:
  [[noreturn]] void RejectAxis(int64_t axis) const;
  [[noreturn]] void RejectMissing(Rule rule, std::string_view method) const;
};

template <typename T, typename... Args>
Type MakeHiType(Args&&... args) {
  return Type(MakeRc<T>(std::forward<Args>(args)...));
}

Array MakeHiValue(Type type, Opaque object);
// What MakeHiValue was given. Throws if `value` is traced, or is an array.
const Opaque& HiObjectOf(const Array& value);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_HITYPE_H_
