#include "conformance/fuzz/laws.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <string_view>

#include "conformance/fuzz/generator.h"
#include "conformance/fuzz/render.h"
#include "reference/base/format.h"

namespace tracespec::fuzz {

namespace {

using Numbers = std::vector<double>;
using Sides = std::vector<Numbers>;  // The arrays that a law's helper returns.

// Each of these gives how far the law is from holding, where 1 is the most that
// rounding can explain.

double GapOfEquals(const Sides& sides) {
  return Distance(sides[0], sides[1]) / (1e-4 * ScaleOf(sides[1]));
}

double GapOfSums(const Sides& sides) {
  const auto sum = [](const Numbers& terms) {
    return Numbers{std::reduce(terms.begin(), terms.end())};
  };
  return Distance(sum(sides[0]), sum(sides[1])) /
         (1e-4 * std::max(ScaleOf(sides[0]), ScaleOf(sides[1])));
}

// A slope, and the values at five points that are 1/256 apart. Near a kink or a
// jump the estimates disagree, and that much is allowed.
double GapOfSlope(const Sides& sides) {
  constexpr double kStep = 1.0 / 256;
  const double rounding = 2e-3 * ScaleOf(sides[3]);
  double gap = 0;
  for (size_t i = 0; i < sides[0].size(); ++i) {
    const auto f = [&](int k) { return sides[3 + k][i]; };
    const double near = (f(1) - f(-1)) / (2 * kStep),
                 far = (f(2) - f(-2)) / (4 * kStep),
                 kink = (4 * (f(1) + f(-1)) - 6 * f(0) - f(2) - f(-2)) /
                        (2 * kStep),
                 doubt = std::abs(near - far) + std::abs(kink);
    // Beyond this, the function is too wild for five points to say anything.
    if (doubt <= rounding + std::abs(near) / 4)
      gap = std::max(gap, Distance({sides[0][i]}, {near}) /
                              (rounding + 2e-3 * std::abs(near) + 4 * doubt));
  }
  return gap;
}

Term JitLaw(Generator& g, const Site& site) {
  const ValueType type = g.AnyType(g.InexactKind()),
                  input = g.AnyType(g.InexactKind());
  return {type,
          "jit_and_eager(@0, @1)",
          {g.Function({input}, type, site), g.Value(input, {})}};
}

Term VmapLaw(Generator& g, const Site& site) {
  const ValueType type = g.AnyType(g.InexactKind());
  const std::vector<ValueType> inputs = {
      g.AnyType(g.OneIn(3) ? Kind::kInt : Kind::kFloat),
      g.AnyType(g.InexactKind())};
  const int size = g.Extent(), shared = g.Below(3);
  Term law = {type, "", {g.Function(inputs, type, site)}};
  std::array<std::string, 2> axes = {"None", "None"};
  for (int i = 0; i < 2; ++i) {
    const int axis = g.Below(inputs[i].rank() + 1);
    if (i != shared) axes[i] = std::to_string(axis);
    law.parts.push_back(
        g.Value(i == shared ? inputs[i] : inputs[i].WithAxis(axis, size), {}));
  }
  law.pattern =
      Format("vmap_and_loop(@0, ({}, {}), {}, @1, @2)", axes[0], axes[1], size);
  return law;
}

Term ScanLaw(Generator& g, const Site& site) {
  const ValueType carry = g.AnyType(g.InexactKind()),
                  row = g.AnyType(g.InexactKind());
  return {carry,
          Format("scan_and_loop(@0, @1, @2, reverse={})",
                 g.Choose({"False", "True"})),
          {g.Function({row, carry}, carry, site), g.Value(carry, {}),
           g.Value(row.WithAxis(0, g.Extent()), {})}};
}

// Libraries differ on the cotangents of complex numbers, so the ends are real.
Term AdjointLaw(Generator& g, const Site& site) {
  const ValueType type = g.AnyType(Kind::kFloat),
                  input = g.AnyType(Kind::kFloat);
  Site inside = site;
  inside.is_in_forward_mode = inside.is_in_reverse_mode = true;
  return {type,
          "jvp_and_vjp(@0, @1, @2, @3)",
          {g.Function({input}, type, inside), g.Value(input, {}),
           g.Value(input, {}), g.Value(type, {})}};
}

template <bool kIsForward>
Term SlopeLaw(Generator& g, const Site& site) {
  const ValueType type = kIsForward ? g.AnyType(Kind::kFloat)
                                    : ValueType{Kind::kFloat},
                  input = g.AnyType(Kind::kFloat);
  Site inside = site;
  (kIsForward ? inside.is_in_forward_mode : inside.is_in_reverse_mode) = true;
  inside.needs_true_slopes = true;
  return {
      type,
      kIsForward ? "jvp_and_nearby(@0, @1, @2)" : "grad_and_nearby(@0, @1, @2)",
      {g.Function({input}, type, inside), Literal(input, g.Below(1000)),
       Literal(input, 1000 + g.Below(1000))}};
}

struct Law {
  std::string_view helper;
  std::string_view symptom;
  Term (*make)(Generator&, const Site&);
  double (*gap)(const Sides&);
};

constexpr std::array kLaws = {
    Law{"jit_and_eager", "jit differs from the plain call", JitLaw,
        GapOfEquals},
    Law{"vmap_and_loop", "vmap differs from a loop", VmapLaw, GapOfEquals},
    Law{"scan_and_loop", "scan differs from its unrolling", ScanLaw,
        GapOfEquals},
    Law{"jvp_and_vjp", "vjp is not the adjoint of jvp", AdjointLaw, GapOfSums},
    Law{"jvp_and_nearby", "jvp differs from finite differences", SlopeLaw<true>,
        GapOfSlope},
    Law{"grad_and_nearby", "grad differs from finite differences",
        SlopeLaw<false>, GapOfSlope}};

// Empty unless it is arrays, of one shape where the law compares them.
Sides NumbersIn(const Law& law, const runner::Container& result) {
  Sides sides;
  for (const runner::ValueTree& item : result.items) {
    const auto* array = std::get_if<runner::ArrayLeaf>(&item.node);
    if (!array || (law.gap != GapOfSums &&
                   array->shape !=
                       std::get<runner::ArrayLeaf>(result.items[0].node).shape))
      return {};
    sides.push_back(array->reals);
  }
  return sides;
}

// A program may magnify rounding. Only 64 bits can tell that from a fault, and
// without them a gap must be plain.
bool IsMagnifiedRounding(const Law& law, const Sides& narrow,
                         const Sides& wide) {
  if (wide.empty()) return law.gap(narrow) <= 10;
  const double least_error =
      std::min(Distance(narrow[0], wide[0]), Distance(narrow[1], wide[1]));
  return law.gap(wide) <= 1 &&
         (law.gap(narrow) <= 100 || least_error > 1e-3 * ScaleOf(wide[1]));
}

const runner::Container* SidesIn(const runner::Outcome& outcome) {
  const auto* value = std::get_if<runner::ValueTree>(&outcome);
  return value ? std::get_if<runner::Container>(&value->node) : nullptr;
}

}  // namespace

Term GenerateLaw(uint64_t seed, uint64_t number, Vocabulary& vocabulary) {
  Generator generator(seed, number, vocabulary);
  for (size_t attempt = 0; attempt < 5 * kLaws.size(); ++attempt) {
    Term law = kLaws[generator.Below(kLaws.size())].make(
        generator, {.budget = 2 + generator.Below(8)});
    if (generator.CanUse(law)) return law;
  }
  return Literal({Kind::kFloat}, 1);
}

Trial TryLaw(const Term& program, runner::Implementation& implementation) {
  using enum Trial::Result;
  const auto* law = std::ranges::find_if(kLaws, [&](const Law& each) {
    return program.pattern.starts_with(each.helper);
  });
  if (law == kLaws.end()) return {kUnsupported};
  const runner::Outcome outcome =
      RunSource(Render(program), {&implementation})[0];
  if (std::holds_alternative<runner::Lacking>(outcome)) return {kUnsupported};
  if (const auto* raised = std::get_if<runner::Raised>(&outcome))
    return {kRejected, "", raised->classes.front() + ": " + raised->message};
  const runner::Container* sides = SidesIn(outcome);
  if (!sides) return {kDiffer, "it gives no answer", Describe(outcome)};
  if (const Sides narrow = NumbersIn(*law, *sides); !narrow.empty()) {
    if (law->gap(narrow) <= 1) return {kAgree};
    const runner::Outcome wide =
        RunSource(Render(program, /*in_64_bits=*/true), {&implementation})[0];
    if (IsMagnifiedRounding(
            *law, narrow,
            SidesIn(wide) ? NumbersIn(*law, *SidesIn(wide)) : Sides()))
      return {kRounding};
  }
  const runner::ValueTree others = {runner::Container{
      "tuple", {}, {sides->items.begin() + 1, sides->items.end()}}};
  return {kDiffer, std::string(law->symptom), Describe(sides->items[0]),
          Describe(sides->items.size() == 2 ? sides->items[1] : others)};
}

}  // namespace tracespec::fuzz
