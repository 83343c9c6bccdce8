#include "python/native/programs.h"

#include <algorithm>

#include "python/native/define.h"
#include "reference/higher_order/hoisted_constants.h"
#include "reference/interpreters/lowering.h"
#include "reference/tracespec.h"

namespace tracespec::python {

namespace {

constinit const Imported kWithParams("_api.primitives", "with_params"),
    kInEquation("_api.primitives", "in_equation"),
    kJaxpr("_api.jaxprs", "Jaxpr");

// In the order of the keywords in operations.tsv. Each kind of parameters needs
// an overload.
nb::tuple KeywordValues(std::monostate) { return {}; }
nb::tuple KeywordValues(const WindowParams&) { return {}; }
nb::tuple KeywordValues(const GatherParams&) { return {}; }
nb::tuple KeywordValues(const ScatterMulParams&) { return {}; }
nb::tuple KeywordValues(const TriangleParams&) { return {}; }
nb::tuple KeywordValues(const FactorParams&) { return {}; }
nb::tuple KeywordValues(const AxesParams& p) {
  return nb::make_tuple(Write(p.axes));
}
nb::tuple KeywordValues(const PowerParams& p) {
  return nb::make_tuple(p.exponent);
}
nb::tuple KeywordValues(const ConvertParams& p) {
  return nb::make_tuple(FromDType(p.dtype), p.weak);
}
nb::tuple KeywordValues(const ShapeParams& p) {
  return nb::make_tuple(Write(p.shape), Write(p.axes));
}
nb::tuple KeywordValues(const CumulativeParams& p) {
  return nb::make_tuple(p.axis, p.reverse);
}
nb::tuple KeywordValues(const SortParams& p) {
  return nb::make_tuple(p.axis, p.is_stable, p.num_keys);
}
nb::tuple KeywordValues(const TopKParams& p) {
  return nb::make_tuple(p.k, p.axis, p.is_stable);
}
nb::tuple KeywordValues(const DotDimensions& p) {
  return nb::make_tuple(nb::make_tuple(
      nb::make_tuple(Write(p.lhs_contracting), Write(p.rhs_contracting)),
      nb::make_tuple(Write(p.lhs_batch), Write(p.rhs_batch))));
}

const Program& ProgramIn(nb::handle handle) {
  return *ObjectIn<Carried<Program>>(handle).object;
}

nb::dict FromKeywords(const Keywords& keywords) {
  nb::dict converted;
  for (const auto& [name, value] : keywords)
    converted[FromText(name)] = FromTree(value);
  return converted;
}

nb::object FromVars(Span<Var> vars) {
  return Write(std::vector<int64_t>(vars.begin(), vars.end()));
}

// (types, inputs, constants, equations, outputs), where a variable is an index
// among the types.
nb::object PartsOfProgram(nb::handle handle) {
  const Program& program = ProgramIn(handle);
  nb::list constants, equations;
  for (const Constant& constant : program.constants)
    constants.append(nb::make_tuple(constant.var, FromArray(constant.value)));
  for (const Equation& equation : program.equations) {
    equations.append(nb::make_tuple(
        EquationPrimitiveAndParams(*equation.primitive),
        FromVars(program.OperandsOf(equation)),
        Write(AxisRange(equation.first_result,
                        equation.first_result + equation.num_results))));
  }
  return nb::make_tuple(Write(program.types), FromVars(program.inputs),
                        constants, equations, FromVars(program.outputs));
}

bool IsHigh(const Program& program) {
  return AnyComposite(program.input_types()) ||
         std::ranges::any_of(program.equations, [](const Equation& equation) {
           const std::vector<const Program*> inner =
               equation.primitive->programs();
           // A HiPrim has rules of its own, and keeps its body out of sight.
           return inner.empty()
                      ? static_cast<bool>(equation.primitive->AsCustomCall())
                      : std::ranges::any_of(inner, [](const Program* each) {
                          return IsHigh(*each);
                        });
         });
}

void DefAheadOfTime(nb::module_& module) {
  Def(module, "trace_ahead_of_time",
      [](nb::handle handle, nb::handle positional, nb::handle keywords) {
        const Function jitted = FunctionIn(handle);
        return Function(TraceAheadOfTime(
            jitted,
            ToArguments(positional, keywords, jitted.callable().get())));
      });
  // (jaxpr, the types of the arguments, those of the result, which leaves are
  // donated)
  Def(module, "parts_of_traced", [](nb::handle handle) -> nb::object {
    const auto& traced = ObjectIn<TracedFunction>(handle);
    return nb::make_tuple(FromClosure(traced.staged().closure()),
                          FromTree(traced.argument_types()),
                          FromTree(traced.staged().result_types()),
                          Write(traced.donated()));
  });
  Def(module, "compile",
      [](nb::handle handle) { ObjectIn<TracedFunction>(handle).Compile(); });
  Def(module, "lowered_text", [](nb::handle handle) {
    return ToString(
        *LowerProgram(ObjectIn<TracedFunction>(handle).staged().program()));
  });
  Def(module, "lowered_jaxpr", [](nb::handle handle) {
    const StagedFunction& staged = ObjectIn<TracedFunction>(handle).staged();
    return FromClosure(
        {LowerProgram(staged.program()), LowerValues(staged.captured)});
  });
  Def(module, "clear_cache",
      [](nb::handle jitted) { ClearCache(FunctionIn(jitted)); });
  Def(module, "clear_caches", clear_caches);
}

}  // namespace

nb::object PrimitiveAndParams(const Primitive& primitive) {
  if (const auto* own = dynamic_cast<const UserEquation*>(&primitive))
    return nb::make_tuple(FromOpaque(own->rules().owner),
                          FromKeywords(own->params()));
  return kWithParams(FromText(primitive.name()), Carry(Rc(&primitive)),
                     primitive.operation()
                         ? nb::object(std::visit(
                               [](const auto& p) { return KeywordValues(p); },
                               primitive.operation()->params))
                         : nb::none());
}

nb::object EquationPrimitiveAndParams(const Primitive& primitive) {
  if (dynamic_cast<const UserEquation*>(&primitive))
    return PrimitiveAndParams(primitive);
  Keywords params;
  if (const auto* holder =
          dynamic_cast<const HigherOrderPrimitive*>(&primitive))
    params = holder->Params();
  if (const std::string* name = CheckpointNameOf(primitive))
    params.emplace_back("name", Opaque::String(*name));
  nb::list programs;
  for (const Program* program : primitive.programs())
    programs.append(FromClosure({Rc(program)}));
  const bool has_one_result =
      primitive.operation() ? primitive.operation()->info().num_results == 1
                            : CheckpointNameOf(primitive) != nullptr;
  return kInEquation(
      *PrimitiveAndParams(primitive), FromText(primitive.ParamsToString()),
      Carry(Rc(&primitive)), FromKeywords(params), programs, has_one_result);
}

nb::object FromClosure(const Closure& closure) {
  const Closure opened = WithAllConstantsAsInputs(closure);
  return kJaxpr.get().attr("of_program")(Carry(opened.program),
                                         Write(opened.captured));
}

void DefPrograms(nb::module_& module) {
  DefAheadOfTime(module);
  Def(module, "parts_of_program", PartsOfProgram);
  Def(module, "output_types",
      [](nb::handle program) { return ProgramIn(program).output_types(); });
  Def(module, "eval_jaxpr",
      [](nb::handle program, Arrays consts, Arrays arguments) {
        return EvalJaxpr(ProgramIn(program), consts, arguments);
      });
  Def(module, "is_high",
      [](nb::handle program) { return IsHigh(ProgramIn(program)); });
  Def(module, "check_types",
      [](nb::handle program) { CheckTypes(ProgramIn(program)); });
  Def(module, "bind", [](nb::handle primitive, Arrays operands) {
    return Bind(*ObjectIn<Carried<Primitive>>(primitive).object, operands);
  });
}

}  // namespace tracespec::python
