#include "conformance/bindings/array_object.h"

#include <array>

#include "conformance/bindings/array_text.h"
#include "conformance/bindings/options.h"
#include "reference/core/concrete.h"
#include "reference/core/config.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/core/placement.h"
#include "reference/core/trace.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/products.h"
#include "reference/primitives/sharding.h"

namespace tracespec::bindings {
namespace {

using BinaryFunction = Array (*)(const Array&, const Array&);

constinit thread_local bool on_host = false;

class HostScope {
 public:
  HostScope() : previous_(std::exchange(on_host, true)) {}
  HostScope(const HostScope&) = delete;
  HostScope& operator=(const HostScope&) = delete;
  ~HostScope() { on_host = previous_; }

 private:
  bool previous_;
  TraceScope at_once_{EvalTrace()};
  ConfigScope wide_{{.enable_x64 = true}};
};

bool IsNumber(const Value& value) {
  return value.is_real() || value.As<py::Complex>();
}

// NumPy widens a float to hold an integer array's values; JAX does not.
Array WidenedFor(const Array& x, const Array& other, bool is_division) {
  if (IsInexact(x.dtype()) || x.weak_type()) return x;
  const bool meets_float = IsInexact(other.dtype()) && IsInteger(x.dtype()) &&
                           SizeOf(x.dtype()) >= 4;
  return meets_float || (is_division && !IsInexact(other.dtype()))
             ? astype(x, DType::kFloat64)
             : x;
}

class RowIterator final : public py::Iterator {
 public:
  explicit RowIterator(const ArrayObject& array)
      : array_(&array), length_(array.Length()) {}

  Value Next() override {
    return next_ < length_ ? array_->Subscript(next_++) : Value::Absent();
  }

 private:
  Rc<const ArrayObject> array_;
  int64_t length_;
  int64_t next_ = 0;
};

}  // namespace

Value ComputeOnHost(const std::function<Array()>& f) {
  const HostScope scope;
  const Array result = OnHost(f());
  return MakeRc<ArrayObject>(astype(result, result.dtype()), /*is_host=*/true);
}

Array ArrayObject::OnDevice() const {
  if (!is_host_ || on_host) return array_;
  const TraceScope at_once(EvalTrace());
  return astype(array_, array_.dtype());
}

Value ArrayObject::Derive(const std::function<Array()>& f) const {
  return is_host_ ? ComputeOnHost(f) : FromArray(f());
}

const py::Class& ArrayObject::type() const {
  return is_host_ ? HostArrayClass() : JaxArrayClass();
}

const void* ArrayObject::identity() const {
  return is_host_ ? static_cast<const void*>(this) : array_.node().get();
}

Value ArrayObject::Subscript(const Value& index) const {
  if (is_host_ && index.is_int() && array_.ndim() > 0 &&
      (index.int_value() < -Length() || index.int_value() >= Length())) {
    throw IndexError(Format("index {} is out of bounds for an axis of size {}",
                            index.int_value(), Length()));
  }
  return Derive([&] {
    return at(array_, ToArrayIndex(is_host_ && index.As<py::List>()
                                       ? py::MakeTuple({index})
                                       : index))
        .get();
  });
}

void ArrayObject::StoreItem(const Value&, const Value&) {
  if (is_host_) throw Unsupported("assigning to part of a NumPy array");
  RejectItemAssignment(array_);
}

int64_t ArrayObject::Length() const {
  if (array_.ndim() == 0)
    throw TypeError(Format("{} is a scalar, so it has no length and no items",
                           array_.type().ToString()));
  return array_.shape()[0];
}

Rc<py::Iterator> ArrayObject::MakeIterator() const {
  // Indexing along a split axis is refused, but iterating is not.
  if (array_.type().split().empty()) return MakeRc<RowIterator>(*this);
  return MakeRc<RowIterator>(*MakeRc<ArrayObject>(lax::Unsplit(array_)));
}

bool ArrayObject::AsBool() const { return ToBool(array_); }
int64_t ArrayObject::AsIndex() const { return ToIndex(array_); }
int64_t ArrayObject::AsInt() const { return ToInt(array_); }
double ArrayObject::AsDouble() const { return ToFloat(array_); }

std::complex<double> ArrayObject::AsComplex() const {
  const Scalar number = ToComplex(array_);
  return {number.real(), number.imag()};
}

Value ArrayObject::Round(const Value& digits) const {
  return Derive([&] {
    return digits.is_none() ? astype(round(array_), DType::kInt64)
                            : round(array_, py::ToIndex(digits));
  });
}

Value ArrayObject::Unary(py::UnaryOp op) const {
  return Derive([&] {
    switch (op) {
      case py::UnaryOp::kNegative:
        return -array_;
      case py::UnaryOp::kInvert:
        return ~array_;
      case py::UnaryOp::kAbs:
        return abs(array_);
      default:
        return array_;
    }
  });
}

Value ArrayObject::Combine(BinaryFunction f, const Value& other,
                           bool reflected) const {
  const auto* that = other.As<ArrayObject>();
  if (!that && !IsNumber(other)) return Value::Absent();
  if (!is_host_ || (that && !that->is_host_)) {
    const Array x = OnDevice(), y = ToArray(other, "an operator");
    return FromArray(reflected ? f(y, x) : f(x, y));
  }
  return ComputeOnHost([&] {
    const Array given = ToArray(other, "an operator");
    const Array x = WidenedFor(array_, given, f == divide),
                y = WidenedFor(given, array_, f == divide);
    return reflected ? f(y, x) : f(x, y);
  });
}

Value ArrayObject::Binary(py::BinaryOp op, const Value& other,
                          bool reflected) const {
  // In the order of BinaryOp.
  static constexpr std::array<BinaryFunction, 11> kFunctions = {
      add,          subtract,
      multiply,     divide,
      floor_divide, remainder,
      power,        [](const Array& x, const Array& y) { return matmul(x, y); },
      bitwise_and,  bitwise_or,
      bitwise_xor};
  return Combine(kFunctions.at(static_cast<size_t>(op)), other, reflected);
}

// NumPy would change the array, and with it every view of it.
Value ArrayObject::InPlace(py::BinaryOp, const Value&) {
  if (is_host_ && array_.ndim() > 0)
    throw Unsupported("changing a NumPy array in place");
  return Value::Absent();
}

Value ArrayObject::Compare(py::CompareOp op, const Value& other) const {
  // In the order of CompareOp.
  static constexpr std::array<BinaryFunction, 6> kFunctions = {
      equal, not_equal, less, less_equal, greater, greater_equal};
  return Combine(kFunctions.at(static_cast<size_t>(op)), other,
                 /*reflected=*/false);
}

std::string ArrayObject::Repr() const {
  return is_host_ ? HostArrayRepr(array_) : ArrayRepr(array_);
}

std::string ArrayObject::Str() const { return ArrayStr(array_); }

std::string ArrayObject::FormatWith(std::string_view spec) const {
  if (array_.buffer() && array_.ndim() == 0)
    return py::FormatValue(FromScalar(array_.item()), spec);
  return py::Object::FormatWith(spec);
}

}  // namespace tracespec::bindings
