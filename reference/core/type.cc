#include "reference/core/type.h"

#include <array>
#include <atomic>
#include <functional>
#include <memory>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/array.h"
#include "reference/core/composite_type.h"
#include "reference/core/opaque.h"

namespace tracespec {
namespace {

size_t HashOf(DType dtype, const Shape& shape, bool weak) {
  size_t hash = 2 * static_cast<size_t>(dtype) + weak;
  for (const int64_t extent : shape) hash = HashCombine(hash, extent);
  return hash;
}

// Scalars are so common that each scalar type exists only once.
const ArrayType& ScalarType(DType dtype, bool weak) {
  static const auto kTypes = [] {
    std::array<const ArrayType*, 2 * kNumDTypes> types{};
    for (size_t i = 0; i < types.size(); ++i) {
      types[i] = &MakeImmortal<ArrayType>(static_cast<DType>(i / 2), Shape(),
                                          i % 2 == 1, nullptr);
    }
    return types;
  }();
  return *kTypes[2 * static_cast<int>(dtype) + weak];
}

// So do the first few thousand other types that have no sharding. Handles to
// them are copied without counting, and compared by address.
const ArrayType* SharedType(DType dtype, Shape& shape, bool weak) {
  constexpr size_t kPlaces = 4096, kTries = 4;
  static constinit std::array<std::atomic<const ArrayType*>, kPlaces> table{};
  if (shape.empty()) return &ScalarType(dtype, weak);
  weak = weak && dtype != DType::kFloat0;
  const size_t hash = HashOf(dtype, shape, weak);
  for (size_t i = 0; i < kTries; ++i) {
    std::atomic<const ArrayType*>& place = table[(hash + i) % kPlaces];
    const ArrayType* found = place.load(std::memory_order_acquire);
    if (!found) {
      auto made = std::make_unique<ArrayType>(dtype, shape, weak, nullptr);
      made->MakeImmortal();
      if (place.compare_exchange_strong(found, made.get()))
        return made.release();
    }
    if (found->dtype == dtype && found->weak == weak && found->shape == shape)
      return found;
  }
  return new ArrayType(dtype, std::move(shape), weak, nullptr);
}

bool SameSharding(const Rc<const Sharding>& a, const Rc<const Sharding>& b) {
  return a == b || (a && b && *a == *b);
}

std::string Grouped(const AxisNames& names) {
  const std::string listed = Join(names, std::identity(), ",");
  return names.size() == 1 ? listed : Format("({})", listed);
}

}  // namespace

ArrayType::ArrayType(DType dtype, Shape shape, bool weak,
                     Rc<const Sharding> sharding)
    : dtype(dtype),
      weak(weak && dtype != DType::kFloat0),
      shape(std::move(shape)),
      size(NumElements(this->shape)),
      sharding(std::move(sharding)) {
  constexpr size_t kMaxRank = 1024;
  if (this->shape.size() > kMaxRank) [[unlikely]] {
    throw ValueError(
        Format("an array may have up to {} axes, but {} were asked for",
               kMaxRank, this->shape.size()));
  }
  is_array_ = true;
}

bool ArrayType::Equals(const TypeNode& other) const {
  if (!other.is_array()) return false;
  const auto& that = static_cast<const ArrayType&>(other);
  return dtype == that.dtype && weak == that.weak && shape == that.shape &&
         SameSharding(sharding, that.sharding);
}

size_t ArrayType::Hash() const { return HashOf(dtype, shape, weak); }

std::string ArrayType::ToString() const {
  const PartitionSpec split =
      Padded(sharding ? sharding->split : PartitionSpec(), shape.size());
  const auto show = [&](int64_t axis) {
    return std::to_string(shape[axis]) +
           (split[axis].empty() ? "" : "@" + Grouped(split[axis]));
  };
  std::string text =
      Format("{}[{}]", NameOf(dtype), Join(AxisRange(0, rank()), show, ","));
  if (sharding && !sharding->varying.empty())
    text += Format("{{V:{}}}", Grouped(sharding->varying));
  return text;
}

Type ArrayType::Tangent() const {
  return Type(Rc(this)).WithDType(TangentOf(dtype), weak);
}

Types ArrayType::Lower() const { return {Type(Rc(this))}; }

Type ArrayType::WithoutAxis(int64_t axis) const {
  Shape smaller = shape;
  smaller.erase(axis);
  Type type(dtype, std::move(smaller), weak, sharding);
  if (!sharding || axis >= std::ssize(sharding->split)) return type;
  PartitionSpec split = sharding->split;
  split.erase(split.begin() + axis);
  return type.WithSplit(sharding->mesh, split);
}

Type ArrayType::WithAxis(int64_t axis, int64_t new_size) const {
  Shape larger = shape;
  larger.insert(axis, new_size);
  Type type(dtype, std::move(larger), weak, sharding);
  if (!sharding || axis >= std::ssize(sharding->split)) return type;
  PartitionSpec split = sharding->split;
  split.emplace(split.begin() + axis);
  return type.WithSplit(sharding->mesh, split);
}

Array ArrayType::MakeZero() const { return Array::Filled(Type(Rc(this)), 0); }

Type::Type(DType dtype, Shape shape, bool weak, Rc<const Sharding> sharding)
    : node_(sharding ? new ArrayType(dtype, std::move(shape), weak,
                                     std::move(sharding))
                     : SharedType(dtype, shape, weak)) {}

Mesh Type::mesh() const { return is_sharded() ? sharding()->mesh : Mesh(); }

const PartitionSpec& Type::split() const {
  static const PartitionSpec kWhole;
  return is_sharded() ? sharding()->split : kWhole;
}

const AxisNames& Type::varying() const {
  static const AxisNames kNowhere;
  return is_sharded() ? sharding()->varying : kNowhere;
}

Type Type::WithSharding(Rc<const Sharding> sharding) const {
  if (SameSharding(this->sharding(), sharding)) return *this;
  return {dtype(), shape(), weak_type(), std::move(sharding)};
}

Type Type::WithSplit(Mesh mesh, PartitionSpec split) const {
  return WithSharding(Sharding::Make(mesh ? mesh : this->mesh(),
                                     std::move(split), this->varying(),
                                     diverges()));
}

Type Type::WithVarying(Mesh mesh, const AxisNames& varying) const {
  return WithSharding(Sharding::Make(mesh ? mesh : this->mesh(), this->split(),
                                     varying, diverges()));
}

Type Type::WithShape(Shape new_shape) const {
  if (new_shape == shape()) return *this;
  return {
      dtype(), std::move(new_shape), weak_type(),
      sharding() ? Sharding::Make(mesh(), {}, varying(), diverges()) : nullptr};
}

bool Type::Matches(const Type& other) const {
  if (node_ == other.node_) return true;
  if (composite() && other.composite())
    return composite()->Matches(*other.composite());
  if (!node_->is_array() || !other->is_array()) return *this == other;
  return dtype() == other.dtype() && shape() == other.shape() &&
         (sharding() == other.sharding() || varying() == other.varying());
}

const CompositeType* Type::composite() const {
  return node_->is_array() ? nullptr : As<CompositeType>();
}

Type Type::WithoutBatch(const BatchDim& dim,
                        std::optional<int64_t> size) const {
  if (dim.spec() && composite()) return composite()->dec_rank(size, dim.spec());
  return dim == kUnbatched ? *this : node_->WithoutAxis(dim);
}

Type Type::WithBatch(const BatchDim& dim, int64_t size) const {
  if (dim.spec() && composite()) return composite()->inc_rank(size, dim.spec());
  return dim == kUnbatched ? *this : node_->WithAxis(dim, size);
}

BatchDim Type::LeadingDim() const {
  return composite() ? BatchDim(composite()->leading_axis_spec()) : BatchDim(0);
}

void TypeNode::RejectAsArray() const {
  throw TypeError(Format(
      "an array is needed here, but the value has the type {}", ToString()));
}

}  // namespace tracespec
