#include "reference/ir/builder.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "reference/core/placement.h"

namespace tracespec {
namespace {

// Doubling would leave a long program holding up to twice what it needs.
template <typename T>
void Append(std::vector<T>& items, T item) {
  constexpr size_t kFirst = 16, kLong = 512;
  if (const size_t size = items.size(); size == items.capacity())
    items.reserve(size < kLong ? std::max(2 * size, kFirst) : size + size / 4);
  items.push_back(std::move(item));
}

Rc<Program>& SpareProgram() {
  thread_local Rc<Program> spare;
  return spare;
}

}  // namespace

ProgramBuilder::ProgramBuilder() : program_(std::move(SpareProgram())) {
  if (!program_) program_ = MakeRc<Program>();
}

void ProgramBuilder::Recycle(Rc<const Program> program) {
  constexpr size_t kMostVars = 64;
  if (!program->is_unique() || program->types.size() > kMostVars) return;
  auto& spare = const_cast<Program&>(*program);
  const auto clear = [](auto&... lists) { (lists.clear(), ...); };
  clear(spare.types, spare.inputs, spare.constants, spare.equations,
        spare.operands, spare.outputs);
  SpareProgram() = Rc(&spare);
}

Var ProgramBuilder::AddVar(Type type) {
  Append(program_->types, std::move(type));
  return program_->types.size() - 1;
}

Var ProgramBuilder::AddInput(Type type) {
  return program_->inputs.emplace_back(AddVar(std::move(type)));
}

Var ProgramBuilder::AddOuterValue(const Array& value, bool stays_in_place) {
  if (!value.tracer() && !value.type()->is_mutable()) {
    Append(program_->constants,
           {AddVar(value.type()), stays_in_place ? value : Unplaced(value)});
    return program_->constants.back().var;
  }
  const auto [entry, is_new] = var_of_captured_.try_emplace(value.node().get());
  if (is_new) {
    entry->second = AddVar(value.type());
    captured_.push_back(value);
  }
  return entry->second;
}

Var ProgramBuilder::AddEquation(const Primitive& primitive, Span<Var> operands,
                                Span<Type> results, Location location) {
  const auto first_result = static_cast<Var>(program_->types.size());
  Append(program_->equations,
         {.primitive = Rc(&primitive),
          .first_operand = static_cast<uint32_t>(program_->operands.size()),
          .num_operands = static_cast<uint32_t>(operands.size()),
          .first_result = first_result,
          .num_results = static_cast<uint32_t>(results.size()),
          .location = location});
  for (const Var operand : operands) Append(program_->operands, operand);
  for (const Type& type : results) AddVar(type);
  return first_result;
}

std::vector<size_t> ProgramBuilder::InputsBehind(Var var) const {
  std::vector<bool> needed(program_->types.size());
  needed[var] = true;
  for (const Equation& equation : std::views::reverse(program_->equations)) {
    const auto results = needed.begin() + equation.first_result;
    if (std::count(results, results + equation.num_results, true) == 0)
      continue;
    for (const Var operand : program_->OperandsOf(equation))
      needed[operand] = true;
  }
  std::vector<size_t> positions;
  for (size_t i = 0; i < program_->inputs.size(); ++i) {
    if (needed[program_->inputs[i]]) positions.push_back(i);
  }
  return positions;
}

Closure ProgramBuilder::Finish(Span<Var> outputs) {
  Vars captured_vars;
  for (const Array& value : captured_)
    captured_vars.push_back(var_of_captured_[value.node().get()]);
  program_->inputs.insert(program_->inputs.begin(), captured_vars.begin(),
                          captured_vars.end());
  program_->outputs.assign(outputs.begin(), outputs.end());
  return {std::move(program_), std::move(captured_)};
}

}  // namespace tracespec
