#include "conformance/runner/slicer.h"

#include <gmock/gmock.h>

#include "conformance/runner/tests/support.h"

namespace tracespec::runner {
namespace {

using testing::ElementsAre;

// Of the file's last case.
CaseSlice SliceOf(std::string source) {
  const Corpus corpus("root", {{"a.py", std::move(source)}});
  const Case& test = *corpus.cases().back();
  return Slicer(*test.file).SliceFor(test, test.function.name);
}

std::vector<int> LinesOf(const CaseSlice& slice) {
  std::vector<int> lines;
  for (const Json& statement : slice.tree["body"])
    lines.push_back(statement["line"]);
  return lines;
}

TEST(Slicer, LeavesOutWhatOnlyOtherCasesUse) {
  const CaseSlice slice = SliceOf(R"(import math
import jax
import jax.numpy as jnp
from jax.lax import psum as total, scan
x = jax.pmap(jnp.cos)
def helper(x): return jnp.linalg.norm(x) * math.pi + total(x)
OUTER = {"pmap": jax.pmap, "jit": jax.jit}
@accepts
def other(): return scan(x)
@accepts(each={"outer": OUTER})
def case(outer):
    from jax import nn
    return outer(helper)
)");
  EXPECT_THAT(LinesOf(slice), ElementsAre(1, 2, 3, 4, 6, 11));
  EXPECT_THAT(slice.needs, ElementsAre("jax.jit", "jax.lax.psum", "jax.nn",
                                       "jax.numpy.linalg.norm"));
  EXPECT_EQ(slice.arguments["outer"]["attr"], "jit");
  EXPECT_TRUE(slice.tree["body"].back()["decorator_list"].empty());
}

TEST(Slicer, KeepsWhatCompletesOrRegistersANeededName) {
  const CaseSlice slice = SliceOf(R"(import jax, quax
f = g = jax.custom_jvp(abs)
unused = jax.custom_jvp(abs)
@f.defjvp
def rule(): pass
unused.defjvp(f)
class Box: pass
class Other: pass
jax.tree_util.register_pytree_node(Box, 1, 2)
jax.tree_util.register_pytree_node(Other, 1, 2)
@quax.register(1)
def _(x: Box): pass
jax.set_mesh(GRID)
def prepare(): Box.size = 1
prepare()
Box.colour = 2
GRID = 3
@accepts
def case(): return f(Box())
)");
  EXPECT_THAT(LinesOf(slice),
              ElementsAre(1, 1, 2, 5, 7, 9, 12, 13, 14, 15, 16, 17, 19));
}

TEST(Slicer, ANameStandsForAllBelowIt) {
  EXPECT_EQ(FirstLacking({"jax.numpy.sin", "jax.lax.add_p.bind"},
                         {"jax.numpy", "jax.lax.add_p"}),
            "");
  EXPECT_EQ(FirstLacking({"jax.numpy.sinh"}, {"jax.numpy.sin"}),
            "jax.numpy.sinh");
  EXPECT_EQ(FirstLacking({"jax.numpy"}, {"jax.numpy.sin"}), "");
}

}  // namespace
}  // namespace tracespec::runner
