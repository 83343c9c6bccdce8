#include "reference/transforms/grad.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"
#include "reference/shortcuts/gradient_memo.h"
#include "reference/transforms/derivative.h"
#include "reference/transforms/linearize.h"

namespace tracespec {
namespace {

class Gradient final : public Derivative {
 public:
  Gradient(Function f, GradOptions options, bool with_value)
      : Derivative(with_value ? "value_and_grad" : "grad", std::move(f),
                   std::move(options)),
        with_value_(with_value) {}

  Tree Call(const Arguments& arguments) const override {
    const FlatCall call = Flatten(arguments, Rule::kGradArgnumsOutOfRange);
    if (options().holomorphic)
      RequireInputs(call, IsComplex, Rule::kGradHolomorphicRealInput);
    RequireInputs(call, IsNoFloat0, Rule::kGradInputNotNumeric);
    if (!options().allow_int)
      RequireInputs(call, IsInexact, Rule::kGradIntegerInput);
    GradientMemo memo;
    const auto [value, pullback, aux] =
        Vjp(transform(), call, options().has_aux);
    const Array scalar = CheckedScalar(value);
    const Tree gradient = ShapedLikeArgnums(
        pullback({{WithShardingOf(scalar.type(), ScalarLike(scalar, 1))}}));
    return with_value_ ? Tree::Tuple({WithAux(value, aux), gradient})
                       : WithAux(gradient, aux);
  }

 private:
  Array CheckedScalar(const Tree& value) const {
    if (!value.is_leaf() || value.array().type().composite())
      Reject(Rule::kGradOutputNotArray,
             Format("{} is {}", function().DescribeResult(), value.Describe()));
    Array scalar = value.array();
    if (scalar.ndim() != 0) {
      Reject(Rule::kGradOutputNotScalar,
             Format("{} is {}", function().DescribeResult(),
                    scalar.type().ToString()));
    }
    if (scalar.dtype() == DType::kKey)
      Reject(Rule::kGradKeyDtype,
             Format("{} is a key", function().DescribeResult()));
    if (options().holomorphic) {
      RequireResults(value, IsComplex, Rule::kGradHolomorphicRealOutput);
    } else {
      RequireResults(value, IsInexact, Rule::kGradIntegerOutput);
      RequireResults(value, IsFloating, Rule::kGradComplexOutput);
    }
    return scalar;
  }

  bool with_value_;
};

}  // namespace

Function Grad(Function f, GradOptions options) {
  return Function(
      MakeRc<Gradient>(std::move(f), std::move(options), /*with_value=*/false));
}

Function ValueAndGrad(Function f, GradOptions options) {
  return Function(
      MakeRc<Gradient>(std::move(f), std::move(options), /*with_value=*/true));
}

}  // namespace tracespec
