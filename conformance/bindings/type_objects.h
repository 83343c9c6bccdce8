// Dtypes, types and the other leaves that are not arrays, as programs see them.

#ifndef CONFORMANCE_BINDINGS_TYPE_OBJECTS_H_
#define CONFORMANCE_BINDINGS_TYPE_OBJECTS_H_

#include <optional>

#include "conformance/bindings/convert.h"
#include "reference/hijax/hiprim.h"

namespace tracespec::bindings {

// What `x.dtype` gives.
Value MakeDType(DType dtype);
// jnp.float32 and np.float32, which also convert.
Value MakeScalarType(DType dtype, bool on_host);
// Takes these, a name, or one of Python's number types.
DType ToDType(const Value& value);
std::optional<DType> ToOptionalDType(const Value& value);
std::optional<DType> FindDType(const Value& value);

// A ShapedArray or a ShapeDtypeStruct.
class TypeObject final : public py::Object {
 public:
  TypeObject(Type value, const py::Class& kind)
      : value(std::move(value)), kind_(kind) {}

  const py::Class& type() const override { return kind_; }
  int64_t Length() const override;
  bool Equals(const Value& other) const override;
  std::optional<int64_t> Hash() const override { return value->Hash(); }
  std::string Repr() const override;
  std::string Str() const override;

  const Type value;

 private:
  const py::Class& kind_;
};

const py::Class& ShapedArrayClass();
const py::Class& ShapeDtypeStructClass();
// A ShapedArray, or the program's instance of HiType.
Value FromType(Type type);
// Takes these, and a ShapeDtypeStruct.
Type ToType(const Value& value);

// hijax's Zero, which is also custom_derivatives.SymbolicZero.
class ZeroObject final : public py::Object {
 public:
  explicit ZeroObject(Type value) : value(std::move(value)) {}

  static const py::Class& Class();
  const py::Class& type() const override { return Class(); }
  std::string Repr() const override { return Tree(Zero{value}).ToString(); }

  const Type value;
};

class AccumulatorObject final : public py::Object {
 public:
  explicit AccumulatorObject(Opaque value) : value(std::move(value)) {}

  static const py::Class& BaseClass();
  static const py::Class& ValueClass();
  static const py::Class& RefClass();
  static const py::Class& NullClass();
  const py::Class& type() const override;
  std::string Repr() const override { return value->Repr(); }
  void VisitChildren(ChildVisitor& visit) const override {
    visit(value.object());
  }

  const Opaque value;  // A GradAccum.
};

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_TYPE_OBJECTS_H_
