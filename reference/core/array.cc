#include "reference/core/array.h"

#include <algorithm>
#include <cstring>
#include <mutex>
#include <new>
#include <utility>
#include <vector>

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/core/placement.h"
#include "reference/core/trace.h"

namespace tracespec {

Array::Array(const Scalar& number) {
  const DType dtype = Canonical(number.dtype());
  if (!number.FitsDefaultDType()) {
    Reject(Rule::kJitArgIntOverflow,
           Format("{} does not fit int32", number.ToInt()));
  }
  *this = Filled(Type(dtype, {}, /*weak=*/dtype != DType::kBool), number);
}

Array Array::FromElements(const Type& type, Span<Scalar> elements) {
  if (std::ssize(elements) != type.size()) {
    throw ValueError(Format("{} cannot be made of {}", type.ToString(),
                            CountOf(elements.size(), "element")));
  }
  Rc<Buffer> buffer = MakeRc<Buffer>(type);
  const size_t width = SizeOf(type.dtype());
  for (size_t i = 0; i < elements.size(); ++i) {
    elements[i].Store(type.dtype(), buffer->data() + i * width);
  }
  return Array(std::move(buffer));
}

Array Array::Filled(const Type& type, const Scalar& value) {
  Rc<Buffer> buffer = MakeRc<Buffer>(type);
  const size_t total = buffer->num_bytes();
  if (total > 0) value.Store(type.dtype(), buffer->data());
  for (size_t done = SizeOf(type.dtype()); done < total; done *= 2) {
    std::memcpy(buffer->data() + done, buffer->data(),
                std::min(done, total - done));
  }
  return Array(std::move(buffer));
}

const Tracer* Array::AsTracer() const {
  return static_cast<const Tracer*>(node_.get());
}

Scalar Array::item() const {
  const Array value = Concrete(*this, Rule::kTracerToNumber, "item()");
  if (size() != 1) {
    throw ValueError(Format("item() needs one element, but the array is {}",
                            type().ToString()));
  }
  return value.buffer()->at(0);
}

std::vector<Scalar> Array::elements() const {
  RequireUntraced(*this, Rule::kTracerToNumber, "tolist()");
  std::vector<Scalar> numbers;
  numbers.reserve(size());
  for (int64_t i = 0; i < size(); ++i) numbers.push_back(buffer()->at(i));
  return numbers;
}

std::vector<double> Array::tolist() const {
  if (IsComplex(dtype()))
    throw TypeError(
        "tolist() gives real numbers; use elements() for complex ones");
  std::vector<double> numbers;
  for (const Scalar& number : elements()) numbers.push_back(number.real());
  return numbers;
}

Types TypesOf(ArraySpan arrays) {
  Types types;
  for (const Array& array : arrays) types.push_back(array.type());
  return types;
}

namespace {

// The meshes that buffers were made on, by number. The first is no mesh.
struct Places {
  std::mutex mutex;
  std::vector<Mesh> meshes = {Mesh()};
};

Places& AllPlaces() {
  static Places& places = *new Places;
  return places;
}

uint16_t CurrentPlace() {
  const Config& config = CurrentConfig();
  const Mesh mesh = config.mesh ? config.mesh : config.default_device;
  if (!mesh) return 0;
  auto& [mutex, meshes] = AllPlaces();
  const std::scoped_lock lock(mutex);
  const size_t number = std::ranges::find(meshes, mesh) - meshes.begin();
  if (number > UINT16_MAX)
    throw Unsupported("making arrays under more than 65,535 different meshes");
  if (number == meshes.size()) meshes.push_back(mesh);
  return number;
}

}  // namespace

Mesh Buffer::made_on() const {
  auto& [mutex, meshes] = AllPlaces();
  const std::scoped_lock lock(mutex);
  return meshes[place()];
}

Buffer::Buffer(Type type)
    : ArrayNode(Kind::kBuffer, std::move(type), CurrentPlace()) {
  const bool allowed = this->type().size() <= kMaxBytes &&
                       std::cmp_less_equal(num_bytes(), kMaxBytes);
  if (allowed && num_bytes() <= sizeof(small_)) return;
  // A vector that lies across two cache lines costs twice as much to move.
  constexpr size_t kCacheLine = 64, kWorthAligning = 1024;
  const size_t slack =
      !allowed || num_bytes() < kWorthAligning ? 0 : kCacheLine - 1;
  void* memory =
      allowed ? ::operator new(num_bytes() + slack, std::nothrow) : nullptr;
  if (!memory) {
    throw MemoryError(
        Format("there is no memory for {}; an array may take up to {} GiB",
               this->type().ToString(), kMaxBytes >> 30));
  }
  std::memcpy(small_, static_cast<const void*>(&memory), sizeof(memory));
  data_ = static_cast<std::byte*>(memory) +
          (-reinterpret_cast<uintptr_t>(memory) & slack);
}

Buffer::Buffer(Type type, const Buffer& base, size_t offset)
    : ArrayNode(Kind::kBuffer, std::move(type), CurrentPlace()),
      data_(base.data_ ? base.data_ + offset : nullptr),
      owner_(base.owner_ ? base.owner_ : Rc<const Counted>(&base)) {
  if (data_) return;
  offset += base.device_offset();
  std::memcpy(small_, &offset, sizeof(offset));
}

Buffer::Buffer(Type type, Rc<const DeviceMemory> memory, size_t offset)
    : ArrayNode(Kind::kBuffer, std::move(type), CurrentPlace()),
      data_(nullptr),
      owner_(std::move(memory)) {
  std::memcpy(small_, &offset, sizeof(offset));
}

size_t Buffer::device_offset() const {
  size_t offset;
  std::memcpy(&offset, small_, sizeof(offset));
  return offset;
}

const std::byte* Buffer::Fetch() const {
  return device_memory()->OnHost() + device_offset();
}

Buffer::~Buffer() {
  if (owner_ || data_ == small_) return;
  void* memory;
  std::memcpy(static_cast<void*>(&memory), small_, sizeof(memory));
  ::operator delete(memory);
}

Array Retyped(const Array& x, const Type& type) {
  return x.type() == type ? x : Array(MakeRc<Buffer>(type, *x.buffer()));
}

Array Distinct(const Array& x) {
  if (x.placed())
    return Placed(Unplaced(x), x.placed()->mesh(), x.placed()->spec());
  return x.buffer() ? Array(MakeRc<Buffer>(x.type(), *x.buffer())) : x;
}

Array Literal(const Scalar& number) {
  struct Remembering final : Buffer {
    Remembering(const Type& type, const Scalar& number)
        : Buffer(type), number(number) {
      number.Store(type.dtype(), data());
    }
    const Scalar* literal() const override { return &number; }

    Scalar number;
  };
  if (number.kind() == Scalar::Kind::kBool) return Array(number);
  return Array(MakeRc<Remembering>(
      Type(Canonical(number.dtype()), {}, /*weak=*/true), number));
}

Array WithoutLiteral(Array x) {
  if (!x.node()->literal()) return x;
  return Array::Filled(x.type(), *x.node()->literal());
}

Arrays WithoutLiterals(Arrays arrays) {
  for (Array& x : arrays) x = WithoutLiteral(std::move(x));
  return arrays;
}

Scalar Buffer::at(int64_t index) const {
  const DType dtype = type().dtype();
  return Scalar::Load(dtype, data() + index * SizeOf(dtype));
}

}  // namespace tracespec
