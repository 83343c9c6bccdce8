#include "reference/compiler/passes.h"
#include "reference/ir/builder.h"
#include "reference/tests/testing.h"

namespace tracespec {
namespace {

Rc<const Program> Traced(Array (*f)(Array)) {
  return make_jaxpr(f)(ones({3})).closure.program;
}

// A copy that can be damaged.
Rc<Program> CopyOf(const Program& program) {
  auto copy = MakeRc<Program>();
  copy->types = program.types;
  copy->inputs = program.inputs;
  copy->constants = program.constants;
  copy->equations = program.equations;
  copy->operands = program.operands;
  copy->outputs = program.outputs;
  return copy;
}

TEST(PrinterTest, ShowsTypesParametersAndInnerPrograms) {
  const Rc<const Program> program = Traced(
      [](Array x) { return sum(jit([](Array y) { return y * 2; })(x)); });
  EXPECT_EQ(ToString(*program), R"(program(v0: float32[3]) {
  v1: float32[3] = jit[<lambda>](v0) program(v2: float32[3]) {
    v3: float32[3] = mul(v2, 2.0)
    return v3
  }
  v4: float32[] = reduce_sum[axes=(0,)](v1)
  return v4
})");
}

TEST(TypeCheckerTest, FindsAWrongTypeAndAUseBeforeDefinition) {
  const Rc<const Program> program = Traced([](Array x) { return sum(sin(x)); });
  EXPECT_NO_THROW(CheckTypes(*program));

  const Rc<Program> mistyped = CopyOf(*program);
  mistyped->types[mistyped->outputs[0]] = Type(DType::kInt32, {});
  EXPECT_THROW(CheckTypes(*mistyped), std::logic_error);

  const Rc<Program> reordered = CopyOf(*program);
  std::swap(reordered->equations[0], reordered->equations[1]);
  EXPECT_THROW(CheckTypes(*reordered), std::logic_error);
}

TEST(PassesTest, DeadAndRepeatedEquationsGo) {
  const Rc<const Program> program = Traced([](Array x) {
    cos(x);
    return sin(x) + sin(x);
  });
  ASSERT_EQ(program->equations.size(), 4);
  const Rc<const Program> live = EliminateDeadCode(*program);
  EXPECT_EQ(live->equations.size(), 3);
  const Rc<const Program> shared = EliminateCommonSubexpressions(*live);
  EXPECT_EQ(shared->equations.size(), 2);
  EXPECT_NO_THROW(CheckTypes(*shared));
  EXPECT_TRUE(Holds(EvalProgram(*shared, {ones({3})})[0],
                    EvalProgram(*program, {ones({3})})[0].tolist()));
}

}  // namespace
}  // namespace tracespec
