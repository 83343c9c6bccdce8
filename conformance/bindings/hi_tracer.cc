// What a program can do with a traced value of a HiType.

#include <array>

#include "conformance/bindings/hitypes.h"
#include "conformance/language/callables.h"
#include "reference/core/concrete.h"
#include "reference/core/format.h"

namespace tracespec::bindings {
namespace {

const py::Class& Holding(std::string_view name, const char* field) {
  py::Class& type = py::Class::Native(name);
  return type.Construct(Format("{}({})", name, field),
                        [&type, field](const py::Bound& args) {
                          const auto holder = MakeRc<py::Instance>(type);
                          holder->attributes().Set(field, args[0]);
                          return holder;
                        });
}

}  // namespace

const py::Class& AvalPropertyClass() {
  static const py::Class& type = Holding("aval_property", "fget");
  return type;
}

const py::Class& AvalMethodClass() {
  static const py::Class& type = Holding("aval_method", "fun");
  return type;
}

const py::Class& HiTracerObject::type() const {
  static const py::Class& type = py::Class::Native("Tracer");
  return type;
}

Value HiTracerObject::FindAttribute(py::Name name) const {
  if (name.is_special()) return py::Object::FindAttribute(name);
  Value aval = FromHiType(tracer.type());
  if (name.text() == "aval") return aval;
  Value found = py::GetAttributeOrAbsent(aval, name);
  if (found.is_absent()) return found;
  if (AvalPropertyClass().HasInstance(found))
    return py::Call(py::GetAttribute(found, "fget"), {*this});
  if (AvalMethodClass().HasInstance(found))
    return py::BindMethod(py::GetAttribute(found, "fun"), *this);
  return found;
}

Value HiTracerObject::Operator(std::string_view name,
                               std::vector<Value> others) const {
  const Value method = py::GetAttribute(FromHiType(tracer.type()),
                                        py::Name(Format("_{}", name)));
  others.insert(others.begin(), *this);
  return py::Call(method, py::Arguments{others});
}

Value HiTracerObject::Subscript(const Value& index) const {
  return Operator("getitem", {index});
}

Value HiTracerObject::Unary(py::UnaryOp op) const {
  // In the order of UnaryOp.
  static constexpr std::array kNames = {"neg", "pos", "invert", "abs"};
  return Operator(kNames.at(static_cast<size_t>(op)), {});
}

Value HiTracerObject::Binary(py::BinaryOp op, const Value& other,
                             bool reflected) const {
  // In the order of BinaryOp.
  static constexpr std::array kNames = {"add",      "sub", "mul", "truediv",
                                        "floordiv", "mod", "pow", "matmul",
                                        "and",      "or",  "xor"};
  return Operator(
      Format("{}{}", reflected ? "r" : "", kNames.at(static_cast<size_t>(op))),
      {other});
}

bool HiTracerObject::AsBool() const { return ToBool(tracer); }

std::string HiTracerObject::Repr() const {
  return Format("Traced<{}>", tracer.type().ToString());
}

}  // namespace tracespec::bindings
