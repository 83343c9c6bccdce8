#include "conformance/bindings/primitives.h"

#include "conformance/bindings/type_objects.h"
#include "conformance/language/interpreter.h"
#include "conformance/language/text.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/core/trace.h"

namespace tracespec::bindings {
namespace {

const py::Class& PrimitiveClass() {
  static const py::Class& type =
      py::Class::Native("Primitive")
          .Method("__repr__(self)",
                  [](const py::Bound& args) {
                    return py::GetAttribute(args[0], "name");
                  })
          .Unbuilt("abstract_eval def_abstract_eval def_impl impl");
  return type;
}

Value MakePrimitive(std::string_view name, bool multiple_results, Value bind) {
  const Rc<py::Instance> primitive = MakeRc<py::Instance>(PrimitiveClass());
  primitive->attributes().Set("name", py::MakeString(std::string(name)));
  primitive->attributes().Set("multiple_results", multiple_results);
  primitive->attributes().Set("bind", std::move(bind));
  primitive->Freeze();
  return primitive;
}

// Null if there is none.
const Value* FindInLax(const Primitive& primitive) {
  if (!primitive.operation()) return nullptr;
  const Value lax = py::Interpreter::Current().modules().Import("jax.lax");
  return lax.As<py::Module>()->attributes().Find(
      py::Name(Format("{}_p", primitive.name())));
}

std::vector<py::Keyword> AxesKeywords(Opcode opcode, const Axes& axes) {
  switch (opcode) {
    case Opcode::kConcatenate:
      return {{"dimension", axes[0]}};
    case Opcode::kRev:
      return {{"dimensions", FromShape(axes)}};
    case Opcode::kTranspose:
      return {{"permutation", FromShape(axes)}};
    case Opcode::kReduceProd:
      return {{"axes", FromShape(axes)}};
    default:
      return {{"axes", FromShape(axes)}, {"out_sharding", {}}};
  }
}

}  // namespace

void DefPrimitive(py::Module& module, const char* name,
                  std::string_view parameters, ArrayBody body) {
  const Value bind =
      py::MakeFunction(Format("bind({})", parameters),
                       [body = std::move(body)](const py::Bound& args) {
                         return FromArray(body(args));
                       });
  module.Set(Format("{}_p", name),
             MakePrimitive(name, /*multiple_results=*/false, bind));
}

std::string NameOfPrimitive(const Value& value) {
  if (!PrimitiveClass().HasInstance(value))
    throw TypeError(Format("a primitive is needed, but this is a {}",
                           py::TypeNameOf(value)));
  return py::ToText(py::GetAttribute(value, "name"));
}

Value FromPrimitive(const Primitive& primitive) {
  if (const Value* named = FindInLax(primitive)) return *named;
  const bool has_one_result = primitive.operation() != nullptr;
  const auto bind = [=, held = Rc(&primitive)](const py::Bound& args) {
    const Arrays results = Bind(*held, ToArrays(args[0], "bind"));
    return has_one_result ? FromArray(results[0]) : FromArrays(results);
  };
  return MakePrimitive(primitive.name(), !has_one_result,
                       py::MakeFunction("bind(*operands)", bind));
}

std::vector<py::Keyword> ParamsOf(const Primitive& primitive) {
  if (!FindInLax(primitive) || primitive.name() == "square") return {};
  const auto& [opcode, params] = *primitive.operation();
  if (const auto* given = std::get_if<AxesParams>(&params))
    return AxesKeywords(opcode, given->axes);
  if (const auto* power = std::get_if<PowerParams>(&params))
    return {{"y", power->exponent}};
  if (const auto* target = std::get_if<ConvertParams>(&params))
    return {{"new_dtype", MakeDType(target->dtype)},
            {"weak_type", target->weak},
            {"sharding", {}}};
  if (const auto* layout = std::get_if<ShapeParams>(&params)) {
    if (opcode == Opcode::kReshape)
      return {{"new_sizes", FromShape(layout->shape)},
              {"dimensions", {}},
              {"sharding", {}}};
    return {{"shape", FromShape(layout->shape)},
            {"broadcast_dimensions", FromShape(layout->axes)},
            {"sharding", {}}};
  }
  if (const auto* dot = std::get_if<DotDimensions>(&params)) {
    const auto pair = [](const Axes& left, const Axes& right) {
      return py::MakeTuple({FromShape(left), FromShape(right)});
    };
    return {{"dimension_numbers",
             py::MakeTuple({pair(dot->lhs_contracting, dot->rhs_contracting),
                            pair(dot->lhs_batch, dot->rhs_batch)})},
            {"precision", {}},
            {"preferred_element_type", {}},
            {"out_sharding", {}}};
  }
  if (opcode == Opcode::kMul) return {{"out_dtype", {}}};
  if (py::IsOneOf(primitive.name(),
                  "cos exp expm1 log log1p logistic rsqrt sin sqrt tan tanh"))
    return {{"accuracy", {}}};
  return {};
}

}  // namespace tracespec::bindings
