// What the corpus can't show: that a program's objects are freed.

#include "conformance/bindings/bindings.h"

#include <gtest/gtest.h>

#include <string>

#include "conformance/language/class.h"
#include "conformance/language/interpreter.h"
#include "conformance/language/parser.h"

namespace tracespec::bindings {
namespace {

class Probe final : public language::Object {
 public:
  explicit Probe(int& alive) : alive_(++alive) {}
  ~Probe() override { --alive_; }

  const language::Class& type() const override {
    return language::ObjectClass();
  }

 private:
  int& alive_;
};

// How many of the objects that `body` got from probe() outlive a call of it.
int Survivors(const std::string& body) {
  int alive = 0, made = 0;
  language::ModuleRegistry modules;
  Install(modules);
  modules.Add("testing", [&](language::Module& module) {
    module.Def("probe()", [&](const language::Bound&) {
      ++made;
      return MakeRc<Probe>(alive);
    });
  });
  language::Interpreter interpreter(modules);
  interpreter.Run(language::Parse(
      "test.py", "import jax\nfrom testing import probe\ndef main():" + body +
                     "\nmain()\n"));
  interpreter.CollectCycles();
  EXPECT_EQ(made, 1);
  return alive;
}

TEST(LifetimeTest, WhatIsStillReachableSurvives) {
  EXPECT_EQ(Survivors(R"(
    global kept
    held = probe()
    kept = jax.jit(lambda x: held and x)
    kept(1.0))"),
            1);
}

TEST(LifetimeTest, ARuleThatCallsItsOwnFunctionIsFreedWithItsTraces) {
  EXPECT_EQ(Survivors(R"(
    held = probe()
    f = jax.custom_jvp(lambda x: held and x)
    f.defjvp(lambda p, t: (f(*p), t[0]))
    jax.grad(jax.jit(f))(1.0))"),
            0);
}

TEST(LifetimeTest, AFunctionThatKeepsItsOwnTracerIsFreed) {
  EXPECT_EQ(Survivors(R"(
    stash = [probe()]
    jax.jit(lambda x: stash.append(x))(1.0))"),
            0);
}

}  // namespace
}  // namespace tracespec::bindings
