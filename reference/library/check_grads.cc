#include "reference/library/check_grads.h"

#include <cmath>
#include <complex>
#include <random>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/masks.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/transforms/jvp.h"
#include "reference/transforms/linearize.h"
#include "reference/tree/flatten.h"
#include "reference/tree/prefix.h"

namespace tracespec {

namespace {

// The normal numbers of NumPy's RandomState(0), so that a check which barely
// passes on JAX passes here.
class Directions {
 public:
  Tree Like(const Tree& tree) {
    return MapLeaves(tree, [&](const Tree& leaf) {
      const Type type = leaf.array().type().WithSharding(nullptr)->Tangent();
      std::vector<Scalar> numbers(type.size(), 0.0);
      for (Scalar& number : numbers) number = Normal();
      if (IsComplex(type.dtype())) {
        for (Scalar& number : numbers)
          number = Scalar::Complex(number.real(), Normal());
      }
      return IsInexact(type.dtype()) ? Array::FromElements(type, numbers)
                                     : type->MakeZero();
    });
  }

 private:
  double Uniform() {
    const uint64_t high = words_() >> 5, low = words_() >> 6;
    return std::ldexp(static_cast<double>(high << 26 | low), -52) - 1;
  }

  // Marsaglia's polar method gives two at a time.
  double Normal() {
    while (ready_.empty()) {
      const double x = Uniform(), y = Uniform(), square = x * x + y * y;
      if (square >= 1 || square == 0) continue;
      const double scale = std::sqrt(-2 * std::log(square) / square);
      ready_ = {scale * x, scale * y};
    }
    const double next = ready_.back();
    ready_.pop_back();
    return next;
  }

  std::mt19937 words_{0};  // NOLINT(bugprone-random-generator-seed)
  std::vector<double> ready_;
};

double DefaultTolerance(DType dtype) {
  if (SizeOf(RealPartOf(dtype)) == 8) return 1e-5;
  if (SizeOf(dtype) == 2) return dtype == DType::kBfloat16 ? 1e-1 : 1e-2;
  return IsComplex(dtype) ? 1e-3 : 2e-3;
}

std::complex<double> AsComplex(const Scalar& x) { return {x.real(), x.imag()}; }

Tree Conjugated(const Tree& tree) {
  return MapLeaves(tree, [](const Tree& leaf) { return conj(leaf.array()); });
}

class Checker {
 public:
  explicit Checker(const CheckGradsOptions& options) : options_(options) {}

  // `label` names the modes that `f` has been through.
  void Check(const Function& f, const Tree& arguments, int64_t order,
             const std::string& label) const {
    for (const std::string& mode : options_.modes) {
      if (mode != "fwd" && mode != "lin" && mode != "rev")
        throw ValueError(Format(
            "'{}' is no mode of check_grads, which has 'fwd', 'lin' and 'rev'",
            mode));
      const std::string own = Format("the {} derivative of {}", mode, label);
      mode == "rev" ? CheckReverse(f, arguments, order, own)
                    : CheckForward(f, arguments, order, own, mode == "lin");
    }
  }

 private:
  void CheckForward(const Function& f, const Tree& arguments, int64_t order,
                    const std::string& label, bool linearizes) const {
    const Function pushed(f.name(), [&](const Arguments& in) {
      if (!linearizes) {
        const JvpResult result = Jvp(f, in[0], in[1], false);
        return Tree::Tuple({result.value, result.tangent});
      }
      const ValueAndMap result = Linearize(f, ChildrenOf(in[0]), false);
      return Tree::Tuple({result.value, result.map({ChildrenOf(in[1])})});
    });
    const Tree direction = Directions().Like(arguments),
               pair = pushed({{arguments, direction}});
    RequireClose(pair[0], f({ChildrenOf(arguments)}),
                 "the value under " + label);
    RequireClose(pair[1], Difference(f, arguments, direction), label);
    if (order > 1)
      Check(pushed, Tree::Tuple({arguments, arguments}), order - 1, label);
  }

  // A pullback must be the transpose of the finite difference.
  void CheckReverse(const Function& f, const Tree& arguments, int64_t order,
                    const std::string& label) const {
    const ValueAndMap result = Vjp(f, ChildrenOf(arguments), false);
    RequireClose(result.value, f({ChildrenOf(arguments)}),
                 "the value under " + label);
    Directions directions;
    const Tree direction = directions.Like(arguments),
               cotangent = directions.Like(result.value);
    RequireClose(
        Inner(direction, Conjugated(result.map({{Conjugated(cotangent)}}))),
        Inner(Difference(f, arguments, direction), cotangent), label);
    const Function pulled(f.name(), [&](const Arguments& in) {
      const ValueAndMap own = Vjp(f, in.positional, false);
      return own.map({{own.value}});
    });
    if (order > 1) Check(pulled, arguments, order - 1, label);
  }

  Tree Difference(const Function& f, const Tree& arguments,
                  const Tree& direction) const {
    const auto at = [&](double step) {
      const auto moved = [&](Span<Tree> pair) -> Tree {
        return HasTangent(pair[0].array().type())
                   ? pair[0].array() + step * pair[1].array()
                   : pair[0];
      };
      return f({ChildrenOf(TreeMap(moved, arguments, {direction}))});
    };
    const auto slope = [&](Span<Tree> ends) {
      const Array high = ends[0].array();
      return HasTangent(high.type())
                 ? (high - ends[1].array()) * (0.5 / options_.eps)
                 : high.type()->Tangent()->MakeZero();
    };
    return TreeMap(slope, at(options_.eps), {at(-options_.eps)});
  }

  static Array Inner(const Tree& left, const Tree& right) {
    const Arrays xs = ArraysOf(left), ys = ArraysOf(right);
    double total = 0;
    DType dtype = DType::kFloat64;
    for (size_t i = 0; i < xs.size(); ++i) {
      if (!IsInexact(xs[i].dtype())) continue;
      dtype = std::min(dtype, RealPartOf(xs[i].dtype()));
      const std::vector<Scalar> x = xs[i].elements(), y = ys[i].elements();
      for (size_t j = 0; j < x.size(); ++j)
        total += std::real(std::conj(AsComplex(x[j])) * AsComplex(y[j]));
    }
    return Array::Filled(Type(dtype, {}), total);
  }

  void RequireClose(const Tree& actual, const Tree& expected,
                    const std::string& label) const {
    const Arrays xs = ArraysOf(actual), ys = ArraysOf(expected);
    if (!SameStructure(actual, expected) ||
        !std::ranges::equal(TypesOf(xs), TypesOf(ys), &Type::Matches))
      throw AssertionError(
          label + " has another type than it should" +
          ExpectedAndGot(expected.ToString(), actual.ToString()));
    for (size_t i = 0; i < xs.size(); ++i) {
      // As in JAX, a larger array gets more room.
      const auto size = static_cast<double>(xs[i].size());
      const double usual = DefaultTolerance(xs[i].dtype()),
                   atol = options_.atol.value_or(usual) * size,
                   rtol = options_.rtol.value_or(usual) * size;
      const std::vector<Scalar> x = xs[i].elements(), y = ys[i].elements();
      for (size_t j = 0; j < x.size(); ++j) {
        const std::complex<double> got = AsComplex(x[j]),
                                   wanted = AsComplex(y[j]);
        if (got == wanted ||
            std::abs(got - wanted) <= atol + rtol * std::abs(wanted) ||
            (std::isnan(std::abs(got)) && std::isnan(std::abs(wanted))))
          continue;
        throw AssertionError(
            Format("{} is wrong{}", label,
                   ExpectedAndGot(y[j].ToString(), x[j].ToString())));
      }
    }
  }

  const CheckGradsOptions& options_;
};

}  // namespace

void CheckGrads(const Function& f, const Trees& arguments, int64_t order,
                const CheckGradsOptions& options) {
  RequireCallable("check_grads", f);
  Checker(options).Check(f, Tree::Tuple(arguments), order,
                         Format("`{}`", f.name()));
}

}  // namespace tracespec
