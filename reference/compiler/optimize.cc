#include "reference/compiler/optimize.h"

#include <algorithm>
#include <ranges>

#include "reference/compiler/passes.h"
#include "reference/compiler/planned.h"
#include "reference/compiler/rewriter.h"

namespace tracespec {
namespace {

// For each variable, whether a scatter's indices are computed from it.
std::vector<bool> FeedsIndices(const Program& program) {
  std::vector<bool> feeds(program.types.size());
  for (const Equation& equation : std::views::reverse(program.equations)) {
    const Span<Var> operands = program.OperandsOf(equation);
    if (Is(&equation, Opcode::kScatter) || Is(&equation, Opcode::kScatterAdd))
      feeds[operands[1]] = true;
    if (equation.num_results != 1 || !feeds[equation.first_result]) continue;
    for (const Var operand : operands) feeds[operand] = true;
  }
  return feeds;
}

Rc<const Program> FoldConstants(const Program& program,
                                const Backend& backend) {
  // A larger one is cheaper to compute in cache than to read from memory.
  constexpr int64_t kMostElements = 64;
  // But known indices may turn out to be a window.
  constexpr int64_t kMostIndices = 1 << 24;
  const std::vector<bool> feeds_indices = FeedsIndices(program);
  Rewriter rewriter(program);
  std::vector<Array> known(program.types.size());
  for (const Constant& constant : program.constants) {
    rewriter.Keep(constant);
    known[constant.var] = constant.value;
  }
  for (const Equation& equation : program.equations) {
    const Operation* operation = equation.primitive->operation();
    Arrays operands;
    for (const Var var : program.OperandsOf(equation))
      operands.push_back(known[var]);
    const Var result = equation.first_result;
    if (!operation ||
        program.types[result].size() >
            (feeds_indices[result] ? kMostIndices : kMostElements) ||
        std::ranges::any_of(operands, &Array::is_null)) {
      rewriter.Keep(equation);
      continue;
    }
    for (Var var = result;
         const Array& value :
         backend.Run(*operation, operands, program.ResultTypesOf(equation))) {
      known[var] = value;
      rewriter.Replace(var++, value);
    }
  }
  return rewriter.Finish();
}

bool IsTheNumber(const Array& value, double number) {
  return value.type()->is_array() && IsFloating(value.dtype()) &&
         value.size() == 1 && value.item().real() == number;
}

// The gradient of a sum starts with ones, by which everything is multiplied.
Rc<const Program> DropFactorsOfOne(const Program& program) {
  std::vector<bool> is_one(program.types.size());
  for (const auto& [var, value] : program.constants)
    is_one[var] = IsTheNumber(value, 1);
  if (std::ranges::count(is_one, true) == 0) return Rc(&program);
  Rewriter rewriter(program);
  for (const Constant& constant : program.constants) rewriter.Keep(constant);
  const auto try_dropping = [&](const Equation& product) {
    const Span<Var> factors = program.OperandsOf(product);
    const Var other = factors[is_one[factors[0]] ? 1 : 0];
    if (!(is_one[factors[0]] || is_one[factors[1]]) ||
        program.types[other] != program.types[product.first_result])
      return false;
    rewriter.Replace(product.first_result, other);
    return true;
  };
  for (const Equation& equation : program.equations) {
    if (Is(&equation, Opcode::kBroadcastInDim))
      is_one[equation.first_result] = is_one[program.OperandsOf(equation)[0]];
    if (!Is(&equation, Opcode::kMul) || !try_dropping(equation))
      rewriter.Keep(equation);
  }
  return rewriter.Finish();
}

std::vector<int> CountUses(const Program& program) {
  std::vector<int> uses(program.types.size());
  for (const Var var : program.operands) ++uses[var];
  for (const Var var : program.outputs) ++uses[var];
  return uses;
}

// Unless the order is that of the axes.
Var AddTranspose(Rewriter& rewriter, Var x, const Axes& order,
                 const Type& result) {
  if (std::ranges::is_sorted(order)) return x;
  const Operation transpose = {Opcode::kTranspose, AxesParams{order}};
  return rewriter.Add(*MakeRc<Planned>("transpose", transpose, result), {x},
                      result);
}

// The cotangent of x[i] is an update of zeros, and that of x[:, i] the
// transpose of one. Adding that to a total would cost the whole array, where
// updating the total costs only the part.
Rc<const Program> UpdateTotalsDirectly(const Program& program) {
  if (std::ranges::none_of(program.equations, [](const Equation& equation) {
        return Is(&equation, Opcode::kScatterAdd);
      }))
    return Rc(&program);
  const std::vector<int> uses = CountUses(program);
  std::vector<const Equation*> maker(program.types.size());
  std::vector<bool> is_zero(program.types.size());
  Rewriter rewriter(program);
  for (const Constant& constant : program.constants) {
    rewriter.Keep(constant);
    is_zero[constant.var] = IsTheNumber(constant.value, 0);
  }
  const auto try_updating = [&](const Equation& sum, Var total, Var term) {
    const Type& result = program.types[sum.first_result];
    if (program.types[total].shape() != result.shape() ||
        program.types[term].shape() != result.shape())
      return false;
    Axes order = AxisRange(0, result.ndim());
    if (uses[term] == 1 && Is(maker[term], Opcode::kTranspose)) {
      order = maker[term]->primitive->operation()->get<AxesParams>().axes;
      term = program.OperandsOf(*maker[term])[0];
    }
    if (uses[term] > 1 || !Is(maker[term], Opcode::kScatterAdd) ||
        !is_zero[program.OperandsOf(*maker[term])[0]])
      return false;
    const Type updated(result.dtype(), program.types[term].shape());
    Vars operands = rewriter.Operands(*maker[term]);
    operands[0] = AddTranspose(rewriter, rewriter.Renamed(total),
                               InversePermutation(order), updated);
    const Type& made = std::ranges::is_sorted(order) ? result : updated;
    const Var update = rewriter.Add(
        *MakeRc<Planned>("scatter_add", Operation{Opcode::kScatterAdd}, made),
        operands, made);
    rewriter.ReplaceWithAdded(sum.first_result,
                              AddTranspose(rewriter, update, order, result));
    return true;
  };
  for (const Equation& equation : program.equations) {
    const Span<Var> in = program.OperandsOf(equation);
    if (Is(&equation, Opcode::kBroadcastInDim))
      is_zero[equation.first_result] = is_zero[in[0]];
    if (equation.num_results == 1) maker[equation.first_result] = &equation;
    // Only for a sum of cotangents, whose order and signs of zero are not
    // promised.
    if (equation.primitive->name() != "add_any" ||
        !(try_updating(equation, in[0], in[1]) ||
          try_updating(equation, in[1], in[0])))
      rewriter.Keep(equation);
  }
  return rewriter.Finish();
}

// The transpose of a @ b is the product of the two the other way round.
Rc<const Program> FoldTransposesOfProducts(const Program& program) {
  std::vector<const Equation*> maker(program.types.size());
  const std::vector<int> uses = CountUses(program);
  Rewriter rewriter(program);
  for (const Constant& constant : program.constants) rewriter.Keep(constant);
  const auto try_folding = [&](const Equation& equation) {
    if (!Is(&equation, Opcode::kTranspose)) return false;
    const Var product = program.OperandsOf(equation)[0];
    if (uses[product] > 1 || !Is(maker[product], Opcode::kDotGeneral))
      return false;
    const Span<Var> factors = program.OperandsOf(*maker[product]);
    const auto& [left_sum, right_sum, left_batch, right_batch] =
        maker[product]->primitive->operation()->get<DotDimensions>();
    const int64_t first_row = std::ssize(left_batch),
                  first_column =
                      program.types[factors[0]].ndim() - std::ssize(left_sum);
    const Axes swapped =
        Concat(Concat(AxisRange(0, first_row),
                      AxisRange(first_column, program.types[product].ndim())),
               AxisRange(first_row, first_column));
    if (equation.primitive->operation()->get<AxesParams>().axes != swapped)
      return false;
    const Operation other_way = {
        Opcode::kDotGeneral,
        DotDimensions{right_sum, left_sum, right_batch, left_batch}};
    rewriter.Replace(equation,
                     *MakeRc<Planned>("dot_general", other_way,
                                      program.types[equation.first_result]),
                     {factors[1], factors[0]});
    return true;
  };
  for (const Equation& equation : program.equations) {
    if (equation.num_results == 1) maker[equation.first_result] = &equation;
    if (!try_folding(equation)) rewriter.Keep(equation);
  }
  return rewriter.Finish();
}

}  // namespace

Rc<const Program> Optimize(const Program& lowered, const Backend& backend) {
  const Rc<const Program> folded = UpdateTotalsDirectly(
      *DropFactorsOfOne(*FoldConstants(*EliminateDeadCode(lowered), backend)));
  return EliminateDeadCode(
      *FoldTransposesOfProducts(*EliminateCommonSubexpressions(*folded)));
}

}  // namespace tracespec
