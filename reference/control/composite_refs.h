// A ref to a hijax value. It is itself a composite value, made of a ref for
// each of the contents' arrays, so a lowered program has only refs to arrays.

#ifndef REFERENCE_CONTROL_COMPOSITE_REFS_H_
#define REFERENCE_CONTROL_COMPOSITE_REFS_H_

#include "reference/core/composite_type.h"

namespace tracespec {

class CompositeRefType final : public CompositeType {
 public:
  explicit CompositeRefType(Type contents) : contents_(std::move(contents)) {}

  const Type& contents() const { return contents_; }

  bool Equals(const TypeNode& other) const override;
  bool Matches(const CompositeType& other) const override;
  size_t Hash() const override { return ~contents_->Hash(); }
  std::string ToString() const override;
  bool is_mutable() const override { return true; }

  Types Lower() const override;
  Arrays LowerValue(const Array& value) const override;
  Array RaiseValue(ArraySpan arrays) const override;

  Type Tangent() const override;
  Type Cotangent() const override;
  Array MakeZero() const override;
  void AddTo(const Array& place, const Array& value) const override;
  Array Add(const Array& a, const Array& b) const override;

  int64_t rank() const override { return contents_->rank(); }
  int64_t SizeOfAxis(int64_t axis) const override {
    return contents_->SizeOfAxis(axis);
  }
  Type WithoutAxis(int64_t axis) const override;
  Type WithAxis(int64_t axis, int64_t size) const override;
  Type dec_rank(std::optional<int64_t> size, const Opaque& spec) const override;
  Type inc_rank(int64_t size, const Opaque& spec) const override;
  Opaque leading_axis_spec() const override;
  Array Rebatch(const Array& batch, int64_t size, const BatchDim& from,
                const BatchDim& to) const override;
  Array Sum(const Array& stack, int64_t size) const override;

 private:
  Type contents_;
};

// What the primitives on refs do with one, part by part.
Array NewCompositeRef(const Array& initial);
Array ReadCompositeRef(const Array& ref);
void WriteCompositeRef(const Array& ref, const Array& value);

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_COMPOSITE_REFS_H_
