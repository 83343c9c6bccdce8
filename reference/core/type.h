// What tracing knows about a value.

#ifndef REFERENCE_CORE_TYPE_H_
#define REFERENCE_CORE_TYPE_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "reference/base/counted.h"
#include "reference/core/batch_dim.h"
#include "reference/core/sharding.h"
#include "reference/dtypes/dtype.h"
#include "reference/dtypes/shape.h"

namespace tracespec {

class Array;
class CompositeType;
class Type;
using Types = SmallVector<Type, 2>;

// What the transforms need from a kind of type. ArrayType is the built-in one.
class TypeNode : public Counted {
 public:
  virtual bool Equals(const TypeNode& other) const = 0;
  virtual size_t Hash() const = 0;
  virtual std::string ToString() const = 0;
  virtual Type Tangent() const = 0;
  // The types of the values that stand for this one in a lowered program.
  virtual Types Lower() const = 0;
  // The type of one slice along `axis`, and the way back.
  virtual Type WithoutAxis(int64_t axis) const = 0;
  virtual Type WithAxis(int64_t axis, int64_t size) const = 0;

  virtual int64_t rank() const = 0;
  virtual int64_t SizeOfAxis(int64_t axis) const = 0;
  // The zero of a tangent type.
  virtual Array MakeZero() const = 0;
  // Whether values of this type can be changed in place.
  virtual bool is_mutable() const { return false; }
  // For a mutable type: adds `value` to what `place` holds.
  virtual void AddTo(const Array& /*place*/, const Array& /*value*/) const {}
  // Throws, because a value of this type is used as an array.
  [[noreturn]] virtual void RejectAsArray() const;

  bool is_array() const { return is_array_; }

 private:
  friend struct ArrayType;
  bool is_array_ = false;
};

struct ArrayType final : TypeNode {
  ArrayType(DType dtype, Shape shape, bool weak, Rc<const Sharding> sharding);

  bool Equals(const TypeNode& other) const override;
  size_t Hash() const override;
  std::string ToString() const override;
  Type Tangent() const override;
  Types Lower() const override;
  Type WithoutAxis(int64_t axis) const override;
  Type WithAxis(int64_t axis, int64_t new_size) const override;

  int64_t rank() const override { return shape.size(); }
  int64_t SizeOfAxis(int64_t axis) const override { return shape[axis]; }
  Array MakeZero() const override;

  DType dtype;
  // A weak type comes from a Python number, and gives way in promotion.
  bool weak;
  Shape shape;
  int64_t size;
  // Null if the array is whole and the same on every device.
  Rc<const Sharding> sharding;
};

// A handle to a type. The accessors throw if it is not an array's type.
class Type {
 public:
  Type() = default;
  Type(DType dtype, Shape shape, bool weak = false,
       Rc<const Sharding> sharding = nullptr);
  explicit Type(Rc<const TypeNode> node) : node_(std::move(node)) {}

  explicit operator bool() const { return static_cast<bool>(node_); }
  const TypeNode* operator->() const { return node_.get(); }
  template <typename Node>
  const Node* As() const {
    return dynamic_cast<const Node*>(node_.get());
  }

  // Null unless it is a CompositeType.
  const CompositeType* composite() const;

  // The type of one of `size` elements of a batch that lies at `dim`, and the
  // way back. Both leave an unbatched type as it is.
  Type WithoutBatch(const BatchDim& dim, std::optional<int64_t> size) const;
  Type WithBatch(const BatchDim& dim, int64_t size) const;
  // Where scan stacks values of this type.
  BatchDim LeadingDim() const;

  DType dtype() const { return array().dtype; }
  const Shape& shape() const { return array().shape; }
  int64_t ndim() const { return array().shape.size(); }
  int64_t size() const { return array().size; }
  bool weak_type() const { return array().weak; }
  const Rc<const Sharding>& sharding() const { return array().sharding; }

  // Parts of the sharding. Each is empty if the type has none, or is no
  // array's.
  Mesh mesh() const;
  const PartitionSpec& split() const;
  const AxisNames& varying() const;
  bool diverges() const { return is_sharded() && sharding()->diverges; }
  bool is_sharded() const { return node_->is_array() && sharding(); }

  Type WithSharding(Rc<const Sharding> sharding) const;
  Type WithSplit(Mesh mesh, PartitionSpec split) const;
  Type WithVarying(Mesh mesh, const AxisNames& varying) const;
  // Another shape has no split.
  Type WithShape(Shape shape) const;
  Type WithDType(DType other, bool weak) const {
    if (other == dtype() && weak == weak_type()) return *this;
    return {other, shape(), weak, sharding()};
  }
  Type WithWeakType(bool weak) const { return WithDType(dtype(), weak); }

  // "float32[2,3]", "float32[4@i]" or "float32[2]{V:i}". Weakness is not shown.
  std::string ToString() const { return node_->ToString(); }

  // Whether they are one object, as equal array types mostly are.
  bool is(const Type& other) const { return node_ == other.node_; }
  bool operator==(const Type& other) const {
    return node_ == other.node_ ||
           (node_ && other && node_->Equals(*other.node_));
  }
  // Equal but for weakness and split: either can stand where the other is
  // expected.
  bool Matches(const Type& other) const;

 private:
  const ArrayType& array() const {
    if (!node_->is_array()) node_->RejectAsArray();
    return static_cast<const ArrayType&>(*node_);
  }

  Rc<const TypeNode> node_;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_TYPE_H_
