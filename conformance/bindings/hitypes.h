// A program's subclasses of HiType and their values, as the reference's.

#ifndef CONFORMANCE_BINDINGS_HITYPES_H_
#define CONFORMANCE_BINDINGS_HITYPES_H_

#include "conformance/bindings/convert.h"

namespace tracespec::bindings {

// Each is null or empty unless `value` is an instance of a HiType, or of a
// class given to register_hitype.
Type ToHiTypeOrNull(const Value& value);
Array ToHiValueOrNull(const Value& value);
bool IsMappingSpec(const Value& value);

Value FromHiType(const Type& type);
// The program's own object, or a HiTracerObject.
Value FromHiValue(const Array& value);

// A traced value of a HiType. Its attributes and operators are its type's.
class HiTracerObject final : public py::Object {
 public:
  explicit HiTracerObject(Array tracer) : tracer(std::move(tracer)) {}

  const py::Class& type() const override;
  const void* identity() const override { return tracer.node().get(); }
  Value FindAttribute(py::Name name) const override;
  Value Subscript(const Value& index) const override;
  Value Unary(py::UnaryOp op) const override;
  Value Binary(py::BinaryOp op, const Value& other,
               bool reflected) const override;
  bool AsBool() const override;
  std::string Repr() const override;
  void VisitChildren(ChildVisitor& visit) const override {
    visit(tracer.node());
  }

  const Array tracer;

 private:
  Value Operator(std::string_view name, std::vector<Value> others) const;
};

// aval_property and aval_method, which pass the tracer to a function.
const py::Class& AvalPropertyClass();
const py::Class& AvalMethodClass();

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_HITYPES_H_
