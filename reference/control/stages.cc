#include "reference/control/stages.h"

#include <algorithm>
#include <unordered_map>

#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/tracing.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {

Mask Union(Mask a, const Mask& b) {
  for (size_t i = 0; i < a.size(); ++i) a[i] = a[i] || b[i];
  return a;
}

Mask FixedPoint(Mask carry, const std::function<Mask(const Mask&)>& step) {
  while (true) {
    Mask next = Union(carry, step(carry));
    if (next == carry) return carry;
    carry = std::move(next);
  }
}

Mask WhichAreBatched(const BatchDims& dims) {
  Mask batched;
  for (const BatchDim& dim : dims) batched.push_back(dim != kUnbatched);
  return batched;
}

BatchDims InFront(BatchDims dims) {
  for (BatchDim& dim : dims) {
    if (dim != kUnbatched && !dim.spec())
      dim = BatchDim(0).WithRepeated(dim.is_repeated());
  }
  return dims;
}

BatchDims Widened(const Types& elements, BatchDims dims,
                  const BatchDims& other) {
  for (size_t i = 0; i < dims.size(); ++i) {
    if (dims[i] == kUnbatched) dims[i] = other[i];
    if (!AllRepeatedOrUnbatched({other[i]}))
      dims[i] = dims[i].WithRepeated(false);
    if (dims[i].spec() && !CanMoveBatch(elements[i], other[i], dims[i]))
      dims[i] = elements[i].LeadingDim();
  }
  return InFront(std::move(dims));
}

Arrays MoveBatches(const NamedAxis& axis, const Batch& batch,
                   const BatchDims& to) {
  Arrays moved;
  for (size_t i = 0; i < to.size(); ++i)
    moved.push_back(MoveBatch(axis, batch.values[i], batch.dims[i], to[i]));
  return moved;
}

bool AnyBatchedComposite(const BatchDims& dims) {
  return std::ranges::any_of(dims,
                             [](const BatchDim& dim) { return !!dim.spec(); });
}

std::vector<std::optional<size_t>> ForwardedResiduals(const TwoStages& stages) {
  const Program& first = *stages.first.program;
  std::vector<std::optional<size_t>> position_of(first.types.size()), forwarded;
  for (size_t i = 0; i < first.inputs.size(); ++i)
    position_of[first.inputs[i]] = i;
  for (const Var residual : Part(first.outputs, stages.num_first_results))
    forwarded.push_back(position_of[residual]);
  return forwarded;
}

Arrays ForwardedOperands(const Closure& closure, ArraySpan arguments) {
  const Program& program = *closure.program;
  const Arrays operands = closure.Operands(arguments);
  std::vector<Array> operand_of(program.types.size());
  for (size_t i = 0; i < operands.size(); ++i)
    operand_of[program.inputs[i]] = operands[i];
  Arrays forwarded;
  for (const Var output : program.outputs)
    forwarded.push_back(operand_of[output]);
  return forwarded;
}

Mask WrittenInputs(const Program& program) {
  Mask is_written(program.types.size()), inputs;
  for (const Equation& equation : program.equations) {
    if (!equation.primitive->HasEffects()) continue;
    for (const Var var : program.OperandsOf(equation))
      is_written[var] = program.types[var]->is_mutable();
  }
  for (const Var input : program.inputs) inputs.push_back(is_written[input]);
  return inputs;
}

bool SameBatches(const BatchDims& a, const BatchDims& b) {
  return a == b && std::ranges::equal(a, b, {}, &BatchDim::is_repeated,
                                      &BatchDim::is_repeated);
}

Closure WithDivergingResults(const Closure& closure, const Types& causes) {
  const Types types = closure.program->output_types();
  if (std::ranges::equal(Part(types, 0, causes.size()), causes, VariesOver, {},
                         &Type::varying))
    return closure;
  return TraceToProgram(
      {"a body"}, Part(closure.program->input_types(), closure.captured.size()),
      [&](ArraySpan inputs) {
        Arrays results = Call(closure, inputs);
        for (size_t i = 0; i < causes.size(); ++i)
          results[i] = DivergingWith(causes[i], results[i]);
        return results;
      });
}

std::vector<Rc<const Program>> WithSharedCaptures(
    const std::vector<Closure>& closures, Arrays& captured) {
  std::unordered_map<const ArrayNode*, size_t> positions;
  for (size_t i = 0; i < captured.size(); ++i)
    positions.emplace(captured[i].node().get(), i);
  for (const Closure& closure : closures) {
    for (const Array& value : closure.captured) {
      if (positions.emplace(value.node().get(), captured.size()).second)
        captured.push_back(value);
    }
  }
  std::vector<Rc<const Program>> programs;
  for (const Closure& closure : closures) {
    if (captured.empty()) {
      programs.push_back(closure.program);
      continue;
    }
    const Types own =
        Part(closure.program->input_types(), closure.captured.size());
    programs.push_back(
        TraceToProgram({"a branch"}, Joined(TypesOf(captured), own),
                       [&](ArraySpan inputs) {
                         Arrays operands;
                         for (const Array& value : closure.captured)
                           operands.push_back(
                               inputs[positions.at(value.node().get())]);
                         return EvalProgram(
                             *closure.program,
                             Joined(operands, inputs.subspan(captured.size())));
                       })
            .program);
  }
  return programs;
}

Tree NextCarries(const TreeEncoding& how, size_t first, const Trees& before,
                 const Trees& after) {
  Trees next;
  for (size_t i = 0; i < before.size(); ++i)
    next.push_back(how.NextCarry(first + i, before[i], after[i]));
  return Tree::Tuple(std::move(next));
}

Arrays AsDeclared(const Types& types, Arrays results) {
  for (size_t i = 0; i < results.size(); ++i)
    results[i] = Conformed(types[i], WithoutLiteral(results[i]));
  return results;
}

bool AnyIsRef(ArraySpan values) {
  return std::ranges::any_of(
      values, [](const Array& value) { return value.type()->is_mutable(); });
}

}  // namespace tracespec
