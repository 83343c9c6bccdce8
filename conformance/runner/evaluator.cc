#include "conformance/runner/evaluator.h"

#include <map>
#include <utility>

#include "conformance/language/containers.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/interpreter.h"
#include "conformance/language/operations.h"
#include "conformance/language/parser.h"

namespace tracespec::runner {
namespace {

using language::Bound;
using language::Interpreter;
using language::Value;

// The `each` of every case, by the function's name. The other arguments of a
// decorator are read from the source, but these are live objects.
struct Choices {
  std::map<std::string, Value> by_case;
};

Value Marker(const Value& each) {
  return language::MakeFunction("mark(case, /)", [each](const Bound& args) {
    Interpreter::Current()
        .State<Choices>()
        .by_case[language::CallableName(args[0])] = each;
    return args[0];
  });
}

std::vector<language::Keyword> ArgumentsOf(const Case& test) {
  const Value& each =
      Interpreter::Current().State<Choices>().by_case[test.function.name];
  std::vector<language::Keyword> arguments;
  for (const auto& [parameter, label] : test.labels) {
    const Value values = GetItem(each, language::MakeString(parameter));
    arguments.push_back(
        {parameter, GetItem(values, language::MakeString(label))});
  }
  return arguments;
}

// `was_called` tells an error in the case from one at the top level.
Raised ToRaised(const language::PythonError& error, bool was_called) {
  Raised raised{.message = error.Message()};
  for (const language::Class* type = &error.type(); type; type = type->base()) {
    raised.classes.push_back(type->name());
  }
  const auto& traceback = error.exception().traceback;
  if (was_called && !traceback.empty()) raised.line = traceback.back().line;
  if (error.rule() != Rule::kNone) raised.rule = InfoOf(error.rule()).id;
  return raised;
}

}  // namespace

void InstallCaseModule(language::ModuleRegistry& modules) {
  modules.Add("tracespec", [](language::Module& module) {
    module.Def("accepts(case=?, /, *, each=None, **options)",
               [](const Bound& args) {
                 const Value marker = Marker(args["each"]);
                 return args[0].is_absent() ? marker : Call(marker, {args[0]});
               });
    module.Def("rejects(rule, /, *, each=None, **options)",
               [](const Bound& args) { return Marker(args["each"]); });
  });
}

Evaluator::Evaluator(const language::ModuleRegistry& modules,
                     Describer describe)
    : modules_(modules), describe_(std::move(describe)) {}

const Identity& Evaluator::identity() const {
  static const Identity kReference = {
      .name = "reference",
      .features = {kCustomJvp3, kCustomJvpClassic, kX64},
      .is_reference = true};
  return kReference;
}

Outcome Evaluator::Run(const Case& test, RunOptions options) {
  if (options.disable_jit) return Lacking{"jax.disable_jit"};
  const ConfigScope flags(test.config);
  Interpreter interpreter(modules_, {.module_name = "case"});
  Value result;
  bool was_called = false;
  try {
    try {
      interpreter.Run(language::Parse(test.file->path(), test.file->source));
      const std::vector<language::Keyword> arguments = ArgumentsOf(test);
      const Value function =
          interpreter.Global(test.Called(options.witness).name);
      was_called = true;
      result = Call(function, language::Arguments{.keywords = arguments});
    } catch (const language::PythonError& error) {
      return ToRaised(error, was_called);
    }
    return describe_(result);
  } catch (const Unsupported& refusal) {
    return Lacking{refusal.what()};
  } catch (const std::exception& error) {
    return Crashed{error.what()};
  }
}

}  // namespace tracespec::runner
