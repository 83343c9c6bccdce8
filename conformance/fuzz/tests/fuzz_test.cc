#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>

#include "conformance/fuzz/generate.h"
#include "conformance/fuzz/laws.h"
#include "conformance/fuzz/render.h"
#include "conformance/fuzz/shrink.h"
#include "conformance/fuzz/trial.h"
#include "conformance/runner/corpus/discover.h"
#include "conformance/runner/protocol/reference.h"

namespace tracespec::fuzz {
namespace {

using runner::Outcome;

// The reference on one backend, after an edit of the source.
class Variant final : public runner::Implementation {
 public:
  explicit Variant(const std::string& backend, std::string from = "",
                   std::string to = "")
      : reference_(runner::MakeReference(backend)),
        from_(std::move(from)),
        to_(std::move(to)) {}

  const runner::Identity& identity() const override {
    return reference_->identity();
  }
  Outcome Run(const runner::Case& test, runner::RunOptions options) override {
    runner::CaseFile file = {test.file->stem, test.file->source};
    for (size_t i = 0; !from_.empty() &&
                       (i = file.source.find(from_, i)) != std::string::npos;
         i += to_.size()) {
      file.source.replace(i, from_.size(), to_);
    }
    runner::Case edited = test;
    edited.file = &file;
    return reference_->Run(edited, options);
  }

 private:
  std::unique_ptr<runner::Implementation> reference_;
  std::string from_;
  std::string to_;
};

// The reference as a small library, which lacks some names and fails on one.
class Partial final : public runner::Implementation {
 public:
  Partial() { identity_.api.emplace(); }

  const runner::Identity& identity() const override { return identity_; }
  Outcome Run(const runner::Case& test, runner::RunOptions options) override {
    for (const char* name : {"vmap", "pmap", "lax.", "jnp.where", "einsum"}) {
      if (test.file->source.find(name) != std::string::npos)
        return runner::Lacking{name};
    }
    return reference_.Run(test, options);
  }

 private:
  runner::Identity identity_ = {.name = "partial"};
  Variant reference_{"cpu", "jnp.tril", "jnp.tril(1) + jnp.tril"};
};

Term Generate(uint64_t seed, uint64_t number) {
  Vocabulary all;
  return Generate(seed, number, all);
}

Outcome RunOnReference(const Term& program) {
  runner::CaseFile file = {"fuzz/test", Render(program)};
  DiscoverCases(file, "test.py");
  static Variant reference("cpu");
  return reference.Run(file.cases.at(0), {});
}

bool Differs(const Term& program, Variant& faulty) {
  static Variant right("cpu");
  return Try(program, right, faulty).result == Trial::Result::kDiffer;
}

TEST(Generate, RepeatsForASeedAndVariesOtherwise) {
  EXPECT_EQ(Render(Generate(3, 5)), Render(Generate(3, 5)));
  const std::set<std::string> programs = {
      Render(Generate(3, 5)), Render(Generate(3, 6)), Render(Generate(4, 5)),
      Render(Generate(3 + (1ULL << 32), 5))};
  EXPECT_EQ(programs.size(), 4);
}

TEST(Generate, GivesProgramsOfTheirTypeThatAreMostlyNotZero) {
  constexpr int kCount = 1000;
  int telling = 0;
  for (int i = 0; i < kCount; ++i) {
    const Term program = Generate(7, i);
    const Outcome outcome = RunOnReference(program);
    const auto* value = std::get_if<runner::ValueTree>(&outcome);
    EXPECT_TRUE(value) << i << ": " << Describe(outcome);
    if (!value) continue;
    const auto& array = std::get<runner::ArrayLeaf>(value->node);
    EXPECT_TRUE(std::ranges::equal(array.shape, program.type.dims))
        << Render(program);
    EXPECT_EQ(array.dtype->name,
              program.type.kind == Kind::kFloat ? "float32" : "complex64");
    telling +=
        std::ranges::any_of(array.reals, [](double x) { return x != 0; });
  }
  EXPECT_GT(telling, 0.75 * kCount);
}

TEST(Try, FindsNoDifferenceBetweenTheBackends) {
  Variant compiled("cpu"), plain("cpu-plain");
  for (int i = 0; i < 500; ++i) {
    const Trial trial = Try(Generate(8, i), compiled, plain);
    EXPECT_NE(trial.result, Trial::Result::kDiffer)
        << i << ": " << trial.first << " against " << trial.second;
  }
}

TEST(Try, TellsRoundingFromAFaultIn32Bits) {
  const ValueType scalar = {Kind::kFloat};
  Variant right("cpu"),
      regrouped("cpu", "(x + 700) - 700", "(x + 1100) - 1100");
  const Term cancelling = {scalar,
                           "(lambda x: (x + 700) - 700)(jnp.array(0.3, $F))"};
  EXPECT_EQ(Try(cancelling, right, regrouped).result, Trial::Result::kRounding);
  Variant wrong("cpu", "0.3, jnp.float32", "0.31, jnp.float32");
  EXPECT_TRUE(Differs(cancelling, wrong));
}

TEST(Try, ComparesTheClassesOfRejections) {
  const Term program = {{Kind::kFloat}, "jnp.ones(2) + jnp.ones(3)"};
  Variant right("cpu"), alike("cpu", "(3)", "(4)"),
      other("cpu", "+ jnp.ones(3)", "[0, 0]");
  EXPECT_EQ(Try(program, right, alike).result, Trial::Result::kRejected);
  EXPECT_TRUE(Differs(program, other));
}

TEST(GenerateMutated, IsOftenRejectedAndNeverCrashes) {
  Vocabulary all;
  constexpr int kCount = 600;
  int rejected = 0;
  for (int i = 0; i < kCount; ++i) {
    const Outcome outcome = RunOnReference(GenerateMutated(5, i, all));
    EXPECT_FALSE(std::holds_alternative<runner::Crashed>(outcome))
        << i << ": " << Describe(outcome);
    rejected += std::holds_alternative<runner::Raised>(outcome);
  }
  EXPECT_GT(rejected, kCount / 3);
}

TEST(Laws, HoldOnTheReference) {
  Vocabulary all;
  Variant reference("cpu");
  for (int i = 0; i < 600; ++i) {
    const Trial trial = TryLaw(GenerateLaw(2, i, all), reference);
    EXPECT_TRUE(trial.result == Trial::Result::kAgree ||
                trial.result == Trial::Result::kRounding)
        << i << ": " << trial.symptom << trial.first;
  }
}

TEST(Laws, KeepToWhatAnImplementationCanRun) {
  Partial partial;
  Vocabulary all, own({&partial}, /*avoids_errors=*/true);
  constexpr int kCount = 200;
  const auto held = [&](Vocabulary& vocabulary) {
    int count = 0;
    for (int i = 0; i < kCount; ++i)
      count += TryLaw(GenerateLaw(4, i, vocabulary), partial).result ==
               Trial::Result::kAgree;
    return count;
  };
  EXPECT_LT(held(all), kCount / 2);
  EXPECT_GE(held(own), kCount - 2);
}

TEST(Laws, EachCatchesAFaultOfItsTransform) {
  const std::vector<std::array<std::string, 3>> faults = {
      {"jax.jit(f)(x)", "jax.jit(f)(0.99 * x)", "jit differs"},
      {"in_axes=axes)(*args)", "in_axes=axes)(*args)[::-1]", "vmap differs"},
      {"xs, reverse=reverse", "xs", "scan differs"},
      {"[1](w)[0]", "[1](1.01 * w)[0]", "adjoint"},
      {"return jax.jvp(f, (x,), (v,))", "return jax.jvp(f, (x,), (1.05 * v,))",
       "jvp differs"},
      {"jax.grad(f)(x)", "jax.grad(f)(1.05 * x)", "grad differs"}};
  Vocabulary all;
  for (const auto& [from, to, symptom] : faults) {
    Variant faulty("cpu", from, to);
    std::string found;
    for (int i = 0; i < 200 && found.empty(); ++i)
      found = TryLaw(GenerateLaw(3, i, all), faulty).symptom;
    EXPECT_NE(found.find(symptom), std::string::npos) << from << ": " << found;
  }
}

TEST(Shrink, LeavesLittleButTheFault) {
  Variant faulty("cpu", "jnp.cumsum", "jax.nn.softmax");
  int found = 0;
  for (int i = 0; i < 400; ++i) {
    const Term program = Generate(9, i);
    if (!Differs(program, faulty)) continue;
    ++found;
    const Term shrunk = Shrink(
        program,
        [&](const Term& smaller) {
          EXPECT_TRUE(std::holds_alternative<runner::ValueTree>(
              RunOnReference(smaller)))
              << Render(smaller);
          return Differs(smaller, faulty);
        },
        300);
    EXPECT_TRUE(Differs(shrunk, faulty));
    EXPECT_LE(shrunk.size(), 4) << Render(shrunk);
  }
  EXPECT_GE(found, 5);
}

}  // namespace
}  // namespace tracespec::fuzz
