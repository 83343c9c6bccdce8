#include "reference/compiler/passes.h"

#include <algorithm>
#include <iterator>
#include <memory_resource>
#include <string>
#include <unordered_map>
#include <vector>

#include "reference/compiler/rewriter.h"
#include "reference/core/opaque.h"
#include "reference/ir/builder.h"

namespace tracespec {
namespace {

struct Expression {
  bool operator==(const Expression& other) const {
    return operands == other.operands && *operation == *other.operation;
  }

  const Operation* operation;
  Vars operands;
};

// Like steps of a long program get neighbouring hashes, so the table stays in
// cache.
struct HashExpression {
  size_t operator()(const Expression& expression) const {
    auto hash = static_cast<size_t>(expression.operation->opcode);
    const Var first = expression.operands.empty() ? 0 : expression.operands[0];
    for (const Var operand : expression.operands)
      hash = HashCombine(hash, operand - first);
    // Many slices of one array differ in nothing else.
    if (const auto* window =
            std::get_if<WindowParams>(&expression.operation->params)) {
      for (const int64_t start : window->starts)
        hash = HashCombine(hash, start);
    }
    return hash + first;
  }
};

Rc<const Program> KeepNeeded(const Program& program, bool prunes) {
  std::vector<bool> needed(program.types.size());
  std::vector<bool> kept(program.equations.size());
  std::unordered_map<size_t, DceResult> pruned;
  for (const Var output : program.outputs) needed[output] = true;
  for (size_t i = program.equations.size(); i-- > 0;) {
    const Equation& equation = program.equations[i];
    const auto results = needed.begin() + equation.first_result;
    const auto end = results + equation.num_results;
    const Primitive& primitive = *equation.primitive;
    std::optional<DceResult> part;
    if (prunes && !primitive.operation() && !primitive.HasEffects()) {
      Mask used;
      std::copy(results, end, std::back_inserter(used));
      part = primitive.Dce(used);
    }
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

Rc<const Program> DceWithRules(const Program& program) {
  return KeepNeeded(program, /*prunes=*/true);
}

Rc<const Program> EliminateCommonSubexpressions(const Program& program) {
  Rewriter rewriter(program);
  // A scalar's dtype and bytes, since 0 and -0 differ and a NaN equals itself.
  std::unordered_map<std::string, Var> scalars;
  for (const auto& [var, value] : program.constants) {
    Var first = var;
    if (value.buffer() && value.ndim() == 0) {
      std::string key(value.buffer()->data<char>(),
                      value.buffer()->num_bytes());
      key += static_cast<char>(value.dtype());
      first = scalars.try_emplace(std::move(key), var).first->second;
    }
    if (program.types[first] != program.types[var]) first = var;
    first == var ? rewriter.Replace(var, value) : rewriter.Replace(var, first);
  }
  std::pmr::monotonic_buffer_resource memory;
  std::pmr::unordered_map<Expression, const Equation*, HashExpression> computed(
      program.equations.size(), &memory);
  for (const Equation& equation : program.equations) {
    if (const Operation* operation = equation.primitive->operation()) {
      const auto [earlier, is_new] = computed.try_emplace(
          {operation, rewriter.Operands(equation)}, &equation);
      if (!is_new && std::ranges::equal(program.ResultTypesOf(*earlier->second),
                                        program.ResultTypesOf(equation))) {
        for (Var i = 0; i < equation.num_results; ++i)
          rewriter.Replace(equation.first_result + i,
                           earlier->second->first_result + i);
        continue;
      }
    }
    rewriter.Keep(equation);
  }
  return rewriter.Finish();
}

}  // namespace tracespec
