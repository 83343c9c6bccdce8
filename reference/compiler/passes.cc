#include "reference/compiler/passes.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "reference/core/opaque.h"
#include "reference/ir/builder.h"

namespace tracespec {
namespace {

// Copies the parts of a program that a pass keeps.
class Rewriter {
 public:
  explicit Rewriter(const Program& source)
      : source_(source), renamed_(source.types.size()) {
    for (const Var input : source.inputs)
      renamed_[input] = builder_.AddInput(source.types[input]);
  }

  void Keep(const Constant& constant) {
    renamed_[constant.var] = builder_.AddOuterValue(constant.value);
  }

  void Keep(const Equation& equation) {
    const Span<Type> results(source_.types.data() + equation.first_result,
                             equation.num_results);
    const Var first = builder_.AddEquation(
        *equation.primitive, Operands(equation), results, equation.location);
    for (uint32_t i = 0; i < equation.num_results; ++i)
      renamed_[equation.first_result + i] = first + i;
  }

  void Keep(const Equation& equation, const Pruned& pruned) {
    Vars operands, results;
    for (size_t i = 0; const Var operand : Operands(equation)) {
      if (pruned.operands[i++]) operands.push_back(operand);
    }
    for (uint32_t i = 0; i < equation.num_results; ++i) {
      if (pruned.results[i]) results.push_back(equation.first_result + i);
    }
    Var next =
        builder_.AddEquation(*pruned.primitive, operands,
                             source_.TypesOf(results), equation.location);
    for (const Var result : results) renamed_[result] = next++;
  }

  // Uses the result of `kept` in place of that of `dropped`.
  void Replace(const Equation& dropped, const Equation& kept) {
    renamed_[dropped.first_result] = renamed_[kept.first_result];
  }

  Vars Operands(const Equation& equation) const {
    return Rename(source_.OperandsOf(equation));
  }
  Rc<const Program> Finish() {
    return builder_.Finish(Rename(source_.outputs)).program;
  }

 private:
  Vars Rename(Span<Var> vars) const {
    Vars renamed;
    for (const Var var : vars) renamed.push_back(renamed_[var]);
    return renamed;
  }

  const Program& source_;
  ProgramBuilder builder_;
  std::vector<Var> renamed_;
};

struct Expression {
  bool operator==(const Expression& other) const {
    return operands == other.operands && *operation == *other.operation;
  }

  const Operation* operation;
  Vars operands;
};

struct HashExpression {
  size_t operator()(const Expression& expression) const {
    auto hash = static_cast<size_t>(expression.operation->opcode);
    for (const Var operand : expression.operands)
      hash = HashCombine(hash, operand);
    // Many slices of one array differ in nothing else.
    if (const auto* window =
            std::get_if<WindowParams>(&expression.operation->params)) {
      for (const int64_t start : window->starts)
        hash = HashCombine(hash, start);
    }
    return hash;
  }
};

Rc<const Program> KeepNeeded(const Program& program, bool prunes) {
  std::vector<bool> needed(program.types.size());
  std::vector<bool> kept(program.equations.size());
  std::unordered_map<size_t, Pruned> pruned;
  for (const Var output : program.outputs) needed[output] = true;
  for (size_t i = program.equations.size(); i-- > 0;) {
    const Equation& equation = program.equations[i];
    const auto results = needed.begin() + equation.first_result;
    const auto end = results + equation.num_results;
    const Primitive& primitive = *equation.primitive;
    std::optional<Pruned> part;
    if (prunes && !primitive.operation() && !primitive.HasEffects())
      part = primitive.Prune(Mask(results, end));
    kept[i] =
        part ? static_cast<bool>(part->primitive)
             : std::count(results, end, true) > 0 || primitive.HasEffects();
    if (!kept[i]) continue;
    for (size_t j = 0; const Var operand : program.OperandsOf(equation)) {
      if (!part || part->operands[j++]) needed[operand] = true;
    }
    if (part) pruned.emplace(i, *std::move(part));
  }

  Rewriter rewriter(program);
  for (const Constant& constant : program.constants) {
    if (needed[constant.var]) rewriter.Keep(constant);
  }
  for (size_t i = 0; i < kept.size(); ++i) {
    if (const auto part = pruned.find(i); part != pruned.end()) {
      rewriter.Keep(program.equations[i], part->second);
    } else if (kept[i]) {
      rewriter.Keep(program.equations[i]);
    }
  }
  return rewriter.Finish();
}

}  // namespace

Rc<const Program> EliminateDeadCode(const Program& program) {
  return KeepNeeded(program, /*prunes=*/false);
}

Rc<const Program> PruneProgram(const Program& program) {
  return KeepNeeded(program, /*prunes=*/true);
}

Rc<const Program> EliminateCommonSubexpressions(const Program& program) {
  Rewriter rewriter(program);
  for (const Constant& constant : program.constants) rewriter.Keep(constant);
  std::unordered_map<Expression, const Equation*, HashExpression> computed;
  for (const Equation& equation : program.equations) {
    if (const Operation* operation = equation.primitive->operation()) {
      const auto [earlier, is_new] = computed.try_emplace(
          {operation, rewriter.Operands(equation)}, &equation);
      if (!is_new && program.types[earlier->second->first_result] ==
                         program.types[equation.first_result]) {
        rewriter.Replace(equation, *earlier->second);
        continue;
      }
    }
    rewriter.Keep(equation);
  }
  return rewriter.Finish();
}

}  // namespace tracespec
