// Copies the parts of a program that a pass keeps.

#ifndef REFERENCE_COMPILER_REWRITER_H_
#define REFERENCE_COMPILER_REWRITER_H_

#include <vector>

#include "reference/ir/builder.h"

namespace tracespec {

inline bool Is(const Equation* equation, Opcode opcode) {
  const Operation* operation =
      equation ? equation->primitive->operation() : nullptr;
  return operation && operation->opcode == opcode;
}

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

  void Keep(const Equation& equation, const DceResult& pruned) {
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

  // Uses a constant, or an earlier variable, in place of `dropped`.
  void Replace(Var dropped, const Array& value) {
    renamed_[dropped] = builder_.AddOuterValue(value);
  }
  void Replace(Var dropped, Var kept) { renamed_[dropped] = renamed_[kept]; }
  // Computes the result of `dropped` in another way, from variables of the
  // source.
  void Replace(const Equation& dropped, const Primitive& primitive,
               Span<Var> operands) {
    renamed_[dropped.first_result] = builder_.AddEquation(
        primitive, Rename(operands), {source_.types[dropped.first_result]},
        dropped.location);
  }

  // For a replacement of several equations, on variables of the new program.
  Var Renamed(Var var) const { return renamed_[var]; }
  Var Add(const Primitive& primitive, const Vars& operands,
          const Type& result) {
    return builder_.AddEquation(primitive, operands, {result}, {});
  }
  void ReplaceWithAdded(Var dropped, Var added) { renamed_[dropped] = added; }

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

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_REWRITER_H_
