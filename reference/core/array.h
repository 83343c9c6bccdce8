// The value that programs compute with: numbers, or a tracer in their place.

#ifndef REFERENCE_CORE_ARRAY_H_
#define REFERENCE_CORE_ARRAY_H_

#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "reference/base/counted.h"
#include "reference/core/device_memory.h"
#include "reference/core/named_sharding.h"
#include "reference/core/type.h"
#include "reference/dtypes/scalar.h"

namespace tracespec {

class Buffer;
class PlacedArray;
class Tracer;

// What an Array points to.
class ArrayNode : public Counted {
 public:
  enum class Kind : uint8_t {
    kBuffer,
    kPlaced,  // See PlacedArray.
    kTracer,
    kObject,  // A concrete value whose type is not an array's.
  };

  Kind kind() const { return kind_; }
  const Type& type() const { return type_; }
  // See Literal.
  virtual const Scalar* literal() const { return nullptr; }

  // See donation.h. Only its type may be used then.
  bool is_deleted() const {
    return is_deleted_.load(std::memory_order_relaxed);
  }
  void MarkDeleted() const {
    is_deleted_.store(true, std::memory_order_relaxed);
  }

 protected:
  ArrayNode(Kind kind, Type type, uint16_t place = 0)
      : kind_(kind), place_(place), type_(std::move(type)) {}

  uint16_t place() const { return place_; }

 private:
  Kind kind_;
  mutable std::atomic<bool> is_deleted_ = false;
  uint16_t
      place_;  // For Buffer::made_on. A pointer would make each one larger.
  Type type_;
};

// An immutable array. It is one pointer, so pass and copy it freely.
//
// A default-made Array is null. Among tangents and cotangents, null is the
// symbolic zero: a value known to be zero, on which no work is spent.
class Array {
 public:
  Array() = default;
  explicit Array(Rc<const ArrayNode> node) : node_(std::move(node)) {}
  // A number becomes a weakly typed scalar, as in Python.
  explicit Array(const Scalar& number);
  template <typename T>
    requires std::integral<T> || std::floating_point<T>
  Array(T number) : Array(Scalar(number)) {}

  // `elements` are in row-major order.
  static Array FromElements(const Type& type, Span<Scalar> elements);
  static Array Filled(const Type& type, const Scalar& value);

  bool is_null() const { return !node_; }
  const Rc<const ArrayNode>& node() const { return node_; }
  // Each is null if the array is of another kind. A placed array has a buffer
  // too.
  const Buffer* buffer() const;
  const PlacedArray* placed() const;
  const Tracer* tracer() const {
    return node_->kind() == ArrayNode::Kind::kTracer ? AsTracer() : nullptr;
  }

  const Type& type() const { return node_->type(); }
  DType dtype() const { return type().dtype(); }
  const Shape& shape() const { return type().shape(); }
  int64_t ndim() const { return type().ndim(); }
  int64_t size() const { return type().size(); }
  bool weak_type() const { return type().weak_type(); }

  // The one element, or all of them in row-major order. They throw if tracing
  // hides the numbers.
  Scalar item() const;
  std::vector<Scalar> elements() const;
  std::vector<double> tolist() const;

 private:
  const Tracer* AsTracer() const;

  Rc<const ArrayNode> node_;
};

using Arrays = SmallVector<Array, 2>;
using ArraySpan = Span<Array>;

Types TypesOf(ArraySpan arrays);

inline size_t BytesOf(const Type& type) {
  return type.size() * SizeOf(type.dtype());
}

// Numbers in row-major order. If they are on a device, reading `data` fetches
// them.
class Buffer : public ArrayNode {
 public:
  static constexpr int64_t kMaxBytes = int64_t{1} << 34;

  // The contents are undefined until the maker fills them in.
  explicit Buffer(Type type);
  // The memory of `base` from byte `offset` on, seen as another type.
  Buffer(Type type, const Buffer& base, size_t offset = 0);
  Buffer(Type type, Rc<const DeviceMemory> memory, size_t offset = 0);
  ~Buffer() override;

  size_t num_bytes() const { return BytesOf(type()); }
  template <typename T = std::byte>
  const T* data() const {
    return reinterpret_cast<const T*>(data_ ? data_ : Fetch());
  }
  template <typename T = std::byte>
  T* data() {
    return reinterpret_cast<T*>(data_);
  }
  Scalar at(int64_t index) const;
  // Whether writing to it would change no other array.
  bool is_unshared() const { return !owner_ && is_unique() && !literal(); }

  // Null if the numbers are on the host.
  const DeviceMemory* device_memory() const {
    return data_ ? nullptr : static_cast<const DeviceMemory*>(owner_.get());
  }
  size_t device_offset() const;
  // The mesh or the default device that was set when it was made, if any.
  Mesh made_on() const;

 private:
  const std::byte* Fetch() const;

  std::byte* data_ = small_;  // Null on a device.
  Rc<const Counted> owner_;   // Null if the memory is this buffer's own.
  // A few numbers, or else where the allocation starts, or the offset on the
  // device.
  alignas(8) std::byte small_[32];
};

// The memory of a concrete array, seen as a type with as many bytes.
Array Retyped(const Array& x, const Type& type);

// The same numbers as another array, which stays when `x` is deleted. A tracer
// is returned as it is.
Array Distinct(const Array& x);

// The array for a number, which remembers that number in full. If a transform
// only hands it on, as to a custom rule, a host language gets its own number
// back: the array has 32 bits, in which 100000 * 100000 would wrap around.
Array Literal(const Scalar& number);
// `x`, but no literal.
Array WithoutLiteral(Array x);
Arrays WithoutLiterals(Arrays arrays);

// A concrete array that is committed to some devices. What is computed from it
// is committed to them too.
class PlacedArray : public ArrayNode {
 public:
  const Mesh& mesh() const { return mesh_; }
  // How it is split over the mesh, if that is known.
  const std::optional<PartitionSpec>& spec() const { return spec_; }
  // All of it in one Buffer, which may have to be put together first.
  virtual const Array& whole() const = 0;

 protected:
  PlacedArray(Type type, Mesh mesh, std::optional<PartitionSpec> spec)
      : ArrayNode(Kind::kPlaced, std::move(type)),
        mesh_(mesh),
        spec_(std::move(spec)) {}

 private:
  Mesh mesh_;
  std::optional<PartitionSpec> spec_;
};

inline const PlacedArray* Array::placed() const {
  if (node_->kind() != ArrayNode::Kind::kPlaced) return nullptr;
  return static_cast<const PlacedArray*>(node_.get());
}

inline const Buffer* Array::buffer() const {
  const ArrayNode* node = node_.get();
  if (node->kind() != ArrayNode::Kind::kBuffer) [[unlikely]] {
    if (!placed()) return nullptr;
    node = placed()->whole().node().get();
  }
  return static_cast<const Buffer*>(node);
}

}  // namespace tracespec

#endif  // REFERENCE_CORE_ARRAY_H_
