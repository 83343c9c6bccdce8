#include "reference/custom/implicit.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "reference/arguments/flat_call.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/effects.h"
#include "reference/control/stages.h"
#include "reference/higher_order/derived_programs.h"
#include "reference/interpreters/jvp.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/vmap.h"
#include "reference/jit/jit_primitive.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/transforms/jvp.h"
#include "reference/transforms/linear_transpose.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

using Programs = std::vector<Rc<const Program>>;

// Each program takes the same parameters, and then one or two lists of arrays
// like the solution. The first is the solver, and the second is the equation.
class Implicit : public HigherOrderPrimitive {
 public:
  Implicit(Programs programs, size_t num_parameters)
      : HigherOrderPrimitive(std::move(programs)),
        num_parameters_(num_parameters) {}

  Types InferTypes(const OperandTypes&) const final {
    return program().output_types();
  }
  Arrays Evaluate(ArraySpan operands) const final {
    return passes_composites() ? *Lower(operands) : Compiled().Run(operands);
  }
  std::optional<Arrays> Lower(ArraySpan operands) const final {
    return EvalProgram(program(), operands);
  }

  // Each element has its own equation, so all of the solution is batched.
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const final {
    const auto with_rest_batched = [&](size_t count) {
      return Joined(Part(operands.dims, 0, num_parameters_),
                    BatchDims(count - num_parameters_, 0));
    };
    Programs batched;
    for (const Program* each : programs()) {
      const Closure closure =
          BatchProgram(*each, axis, with_rest_batched(each->inputs.size()),
                       BatchDims(each->outputs.size(), 0))
              .closure;
      RequireSelfContained(closure, "a batch rule inside a solver");
      batched.push_back(closure.program);
    }
    return {Bind(*With(std::move(batched)),
                 MoveBatches(axis, operands,
                             with_rest_batched(operands.values.size()))),
            BatchDims(program().outputs.size(), 0)};
  }

 protected:
  virtual Rc<const Primitive> With(Programs programs) const = 0;

  size_t num_parameters() const { return num_parameters_; }
  size_t num_unknowns() const { return program(1).outputs.size(); }

  // How the equation's value at `solution` changes with the parameters alone.
  Arrays Drift(ArraySpan primals, ArraySpan tangents,
               const Arrays& solution) const {
    return JvpFunction(
               {"jvp"},
               Joined(primals.first(num_parameters_),
                      Part(solution, 0, num_unknowns())),
               Joined(tangents.first(num_parameters_), Arrays(num_unknowns())),
               [&](ArraySpan inputs) {
                 return EvalProgram(program(1), inputs);
               })
        .tangents;
  }

  // `linear` is solved by `solver`, unless it is zero. The rest of the results
  // have no tangent.
  Duals WithTangents(Arrays results, Arrays linear,
                     const FlatFunction& solver) const {
    Arrays tangents(results.size());
    if (AllNull(linear)) return {std::move(results), tangents};
    for (size_t i = 0; i < linear.size(); ++i)
      linear[i] = Instantiate(linear[i], results[i].type()->Tangent());
    std::ranges::copy(Part(solver(linear), 0, num_unknowns()),
                      tangents.begin());
    return {std::move(results), tangents};
  }

 private:
  size_t num_parameters_;
};

Array Negated(const Array& tangent) {
  return tangent.is_null() ? tangent : lax::neg(tangent);
}

// The third program takes the root and y, and calls tangent_solve.
class Root final : public Implicit {
 public:
  Root(Programs programs, size_t num_parameters)
      : Implicit(std::move(programs), num_parameters) {
    if (HasEffects() && !IsOn(Switch::kCallbacksInCustomBodies))
      RequireNoEffect(*MakeRc<JitPrimitive>("solve", Rc(&program())),
                      Effect::kIo, Rule::kCustomJvpBodyHasEffects,
                      "the solver of custom_root");
  }

  std::string_view name() const override { return "custom_root"; }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const Arrays results = Bind(*this, primals);
    Arrays change = Drift(primals, tangents, results);
    for (Array& each : change) each = Negated(each);
    const Arrays point = Joined(primals.first(num_parameters()),
                                Part(results, 0, num_unknowns()));
    return WithTangents(results, change, [&](ArraySpan y) {
      return EvalProgram(program(2), Joined(point, y));
    });
  }

 private:
  Rc<const Primitive> With(Programs programs) const override {
    return MakeRc<Root>(std::move(programs), num_parameters());
  }
};

// If it can be transposed, two more programs are the solver and the equation of
// the transpose.
class LinearSolve final : public Implicit {
 public:
  using Implicit::Implicit;

  std::string_view name() const override { return "custom_linear_solve"; }

  // A * dx = db - dA * x, which is the same solve again.
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const Arrays results = Bind(*this, primals);
    Arrays change = Drift(primals, tangents, results);
    for (size_t i = 0; i < change.size(); ++i)
      change[i] =
          AddTangents(tangents[num_parameters() + i], Negated(change[i]));
    return WithTangents(results, change, [&](ArraySpan b) {
      return Bind(*this, Joined(primals.first(num_parameters()), b));
    });
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    if (num_programs() == 2)
      Reject(Rule::kCustomLinearSolveNoTransposeSolve,
             "the backward pass has reached this custom_linear_solve");
    const auto parameters = operands.first(num_parameters()),
               b = operands.subspan(num_parameters());
    if (Any(LinearMask(parameters)))
      Reject(Rule::kCustomLinearSolveNotTransposable,
             "the operator depends on the input that is transposed");
    if (!AllNull(cotangents.subspan(b.size())))
      Reject(Rule::kCustomLinearSolveNotTransposable,
             "an auxiliary result has a cotangent");
    Arrays inputs = KnownValues(parameters);
    for (size_t i = 0; i < b.size(); ++i)
      inputs.push_back(Instantiate(cotangents[i], CotangentOf(b[i].type())));
    const auto transposed = With(
        {Rc(&program(2)), Rc(&program(3)), Rc(&program(0)), Rc(&program(1))});
    AccumulateInto(b, Keep(LinearMask(b), Bind(*transposed, inputs)));
  }

 private:
  Rc<const Primitive> With(Programs programs) const override {
    return MakeRc<LinearSolve>(std::move(programs), num_parameters());
  }
};

// Traces the user's functions, each of which must return a tree like `model`.
class Equations {
 public:
  Equations(std::string_view transform, const Tree& model)
      : transform_(transform), structure_(model), leaves_(ArraysOf(model)) {}

  // `call` takes `count` trees like the model. Returns its result's structure.
  TreeDef Add(const Function& user, bool has_aux, size_t count,
              const std::function<Tree(const Trees&)>& call) {
    RequireCallable(transform_, user);
    Types types;
    for (size_t i = 0; i < count; ++i) types.append(TypesOf(leaves_));
    TreeDef structure;
    closures_.push_back(TraceToProgram(
        {transform_, user.opaque()}, types, [&](ArraySpan inputs) {
          Trees trees;
          trees.reserve(count);
          for (size_t i = 0; i < count; ++i)
            trees.push_back(structure_.Unflatten(
                inputs.subspan(i * leaves_.size(), leaves_.size())));
          const Tree result = call(trees);
          Check(user, result, has_aux);
          const FlatResult flat(user, result);
          structure = flat.structure;
          return flat.leaves;
        }));
    return structure;
  }

  // The parameters are all that any of them captured.
  template <typename P>
  Arrays BindAs() const {
    Arrays parameters;
    for (const Closure& closure : closures_)
      parameters.append(closure.captured);
    Programs programs;
    size_t first = 0;
    for (const Closure& closure : closures_) {
      const size_t count = closure.captured.size();
      programs.push_back(
          TraceToProgram({transform_},
                         Joined(TypesOf(parameters),
                                Part(closure.program->input_types(), count)),
                         [&](ArraySpan all) {
                           return EvalProgram(
                               *closure.program,
                               Joined(Arrays(all.subspan(first, count)),
                                      Arrays(all.subspan(parameters.size()))));
                         })
              .program);
      first += count;
    }
    return Bind(*MakeRc<P>(std::move(programs), parameters.size()),
                Joined(parameters, leaves_));
  }

 private:
  void Check(const Function& user, const Tree& result, bool has_aux) const {
    if (has_aux && (!result.is_sequence() || result.size() != 2))
      Reject(Rule::kSolverAuxNotPair,
             Format("{} is {}", user.DescribeResult(), result.Describe()));
    const Tree solution = has_aux ? result[0] : result;
    const Arrays leaves = FlatResult(user, solution).leaves;
    const auto same_shape = [](const Array& a, const Array& b) {
      return a.shape() == b.shape();
    };
    if (transform_ == "custom_linear_solve" &&
        !std::ranges::equal(leaves, leaves_, same_shape)) {
      Reject(Rule::kCustomLinearSolveResultShapes,
             user.DescribeResult() + " must have the shapes of b" +
                 ExpectedAndGot(structure_.Unflatten(leaves_).ToString(),
                                solution.ToString()));
    }
    RequireStructure(structure_, solution, Rule::kSolverResultTree, [&] {
      return Format("in {}, {} must be like the unknown", transform_,
                    user.DescribeResult());
    });
  }

  std::string_view transform_;
  TreeDef structure_;
  Arrays leaves_;
  std::vector<Closure> closures_;
};

}  // namespace

Tree CustomRoot(const Function& f, const Tree& guess, const Function& solve,
                const Function& tangent_solve, bool has_aux) {
  Equations equations("custom_root", guess);
  const TreeDef result = equations.Add(solve, has_aux, 1, [&](const Trees& in) {
    return solve({{f.opaque(), in[0]}});
  });
  equations.Add(f, false, 1, [&](const Trees& in) { return f({in}); });
  equations.Add(tangent_solve, false, 2, [&](const Trees& in) {
    const Function slope(
        "the derivative", [f, root = in[0]](const Arguments& tangent) {
          return Jvp(f, Tree::Tuple({root}), Tree::Tuple(tangent.positional))
              .tangent;
        });
    return tangent_solve({{slope.opaque(), in[1]}});
  });
  return result.Unflatten(equations.BindAs<Root>());
}

Tree CustomLinearSolve(const Function& matvec, const Tree& b,
                       const Function& solve,
                       const LinearSolveOptions& options) {
  Equations equations("custom_linear_solve", b);
  const auto add = [&](const Function& solver, const Function& map) {
    TreeDef result = equations.Add(
        solver, options.has_aux, 1,
        [&](const Trees& in) { return solver({{map.opaque(), in[0]}}); });
    equations.Add(map, false, 1, [&](const Trees& in) { return map({in}); });
    return result;
  };
  const TreeDef result = add(solve, matvec);
  if (options.symmetric) {
    add(options.transpose_solve ? options.transpose_solve : solve, matvec);
  } else if (options.transpose_solve) {
    add(options.transpose_solve,
        Function("the transpose",
                 [transposed = LinearTranspose(matvec, {b})](
                     const Arguments& y) { return transposed(y)[0]; }));
  }
  return result.Unflatten(equations.BindAs<LinearSolve>());
}

}  // namespace tracespec
