// Tracing: from a function to a program, which JAX calls a jaxpr.
//
// The law: running the program gives what calling the function gives, for any
// arguments of the traced types.
//
// The function runs once, on tracers that have a type and no value. Each
// primitive that it binds becomes an equation. For sin(x) * x:
//
//   program(a: float32[]) {
//     b: float32[] = sin(a)
//     c: float32[] = mul(b, a)
//     return c
//   }
//
// Whatever else the function does happens once, and is not in the program. That
// is why it can't branch on a value.

#ifndef REFERENCE_INTERPRETERS_TRACING_H_
#define REFERENCE_INTERPRETERS_TRACING_H_

#include <functional>

#include "reference/core/trace.h"
#include "reference/ir/builder.h"

namespace tracespec {

using DescribeInput = std::function<std::string(size_t position)>;

class StagingTrace final : public TransformTrace {
 public:
  enum class Stage : uint8_t {
    kEverything,
    // Partial evaluation: what does not depend on an input is done at once, in
    // the parent trace.
    kPartialEval,
  };

  StagingTrace(TraceLabel label, Stage stage)
      : TransformTrace(std::move(label)), stage_(stage) {}

  Array Input(const Type& type);
  Arrays Inputs(const Types& types);
  // Whether `x` stands for something that the program computes.
  bool IsStagedHere(const Array& x) const;
  // Writes down an equation, whatever its operands are.
  Arrays Record(const Primitive& primitive, ArraySpan operands);
  Closure Finish(ArraySpan outputs);
  // For when the trace is over: tracers that are still held let go of its
  // function.
  void DetachSurvivors() const {
    if (!record()->is_unique()) record()->KeepOnlyName();
  }
  // Makes messages about a tracer name the inputs that it depends on.
  void NameInputs(const DescribeInput& describe);

  Arrays Process(const Primitive& primitive, ArraySpan operands) override;
  CallResults ProcessCustomCall(const CustomCall& call,
                                ArraySpan operands) override;
  bool IsStaged() const override {
    return stage_ == Stage::kEverything || parent().IsStaged();
  }

 private:
  Var VarOf(const Array& x);
  Mask WhichAreStaged(ArraySpan operands) const;
  bool IsKnown(ArraySpan operands) const;
  static bool IsEvaluatedAtCompileTime(ArraySpan operands);

  Stage stage_;
  ProgramBuilder builder_;
};

using FlatFunction = std::function<Arrays(ArraySpan)>;

// The whole transform, on flat lists.
Closure TraceToProgram(TraceLabel label, const Types& inputs,
                       const FlatFunction& f,
                       const DescribeInput& describe = nullptr);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_TRACING_H_
