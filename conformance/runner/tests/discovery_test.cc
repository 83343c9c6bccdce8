// Finding, choosing and showing cases.

#include "conformance/explain/excerpt.h"
#include "conformance/explain/explain.h"
#include "conformance/runner/corpus/select.h"
#include "conformance/runner/tests/support.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

Corpus CorpusOf(const std::string& source) {
  return {"root", {{"area/file.py", source}}};
}

std::string Names(const Selection& cases) {
  return Join(cases, [](const Case* test) { return test->name; }, " ");
}

TEST(Discovery, ReadsEveryArgument) {
  const Corpus corpus = CorpusOf(R"(import tracespec
def slowly():
    return 1

@tracespec.accepts(fixes=["tracer.to_bool", "tracer.escaped"], staging=True, quirk="odd",
    config={"jax_enable_x64": True, "jax_custom_jvp3": False},
    deviation="wrong " "sum", witness=slowly)
def everything():
    """No statement."""
    @decorator
    def inner():
        pass
    return (1,
            2)
)");
  ASSERT_EQ(corpus.cases().size(), 1);
  const Case& test = *corpus.cases().front();
  EXPECT_EQ(test.id(), "area/file/everything");
  EXPECT_EQ(test.rule, nullptr);
  EXPECT_EQ(test.fixes, (std::vector{FindRule("tracer.to_bool"),
                                     FindRule("tracer.escaped")}));
  EXPECT_TRUE(test.staging);
  EXPECT_EQ(test.quirk, "odd");
  EXPECT_EQ(test.deviation, "wrong sum");
  EXPECT_EQ(test.witness->name, "slowly");
  EXPECT_EQ(test.config, (Config{.enable_x64 = true, .custom_jvp3 = false}));
  EXPECT_EQ(test.features, (std::vector<std::string>{kX64, kCustomJvpClassic}));
  std::vector<int> statements;
  for (int line = 8; line <= 15; ++line) {
    statements.push_back(test.function.StatementAt(line));
  }
  EXPECT_EQ(statements, (std::vector{0, 0, 1, 1, 1, 2, 2, 0}));
}

TEST(Discovery, EachGivesEveryCombination) {
  const Corpus corpus = CorpusOf(R"(OUTER = {"jit": jit, "vmap": vmap}
@accepts(each={"f": OUTER, "n": {"one": 1, "two": 1 + 1}})
def pair(f, n, unused=0):
    return f(n)
)");
  EXPECT_EQ(Names(corpus.cases()),
            "pair[jit,one] pair[jit,two] pair[vmap,one] pair[vmap,two]");
}

TEST(Discovery, MistakesComeWithFileAndLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"@rejects('tracer.to_bol')\ndef f(): pass",
       ":1: there is no rule 'tracer.to_bol'; the nearest is 'tracer.to_bool'"},
      {"@accepts(fixes='escaped')\ndef f(): pass", ":1: there is no rule"},
      {"@rejects\ndef f(): pass", ":1: rejects takes one rule id"},
      {"@accepts('tracer.to_bool')\ndef f(): pass", ":1: accepts takes only"},
      {"@rejects('tracer.' + 'to_bool')\ndef f(): pass", "a string literal"},
      {"@accepts(\nnames=['x'])\ndef f(): pass", ":2: accepts has no keyword"},
      {"@rejects('tracer.to_bool', staging=True)\ndef f(): pass", "no keyword"},
      {"@accepts(**options)\ndef f(): pass", "without **"},
      {"@accepts(staging=1)\ndef f(): pass", "True or False"},
      {"@accepts(config={'x64': True})\ndef f(): pass", "no flag 'x64'"},
      {"@accepts(each={'x': make()})\ndef f(x): pass", "a dict literal"},
      {"X = {}\nX = {'a': 1}\n@accepts(each={'x': X})\ndef f(x): pass",
       ":3: each['x'] must be a dict literal"},
      {"@accepts(each={'x': {}})\ndef f(x): pass", "each['x'] is empty"},
      {"@accepts(each={'x': {1: 1}})\ndef f(x): pass", "a string literal"},
      {"@accepts(each={'x': {'a': 1, 'a': 2}})\ndef f(x): pass", "'a' twice"},
      {"@accepts(each={'x': {'a,b': 1}})\ndef f(x): pass", "a comma"},
      {"@accepts(each={'x': {'a': 1}})\ndef f(): pass",
       ":2: f has no parameter"},
      {"@accepts\ndef f(x): pass", ":2: each gives no values"},
      {"@accepts\ndef f(): pass\ndef f(): pass",
       ":3: 'f' is already defined at line 2"},
      {"@jit\n@accepts\ndef f(): pass", "no other decorator"},
      {"@accepts(deviation='why')\ndef f(): pass", "go together"},
      {"@accepts(deviation='why', witness=g)\ndef f(): pass",
       "no function 'g'"},
      {"@accepts(deviation='why', witness=f)\ndef f(): pass", "no decorator"},
      {"def g(x): pass\n@accepts(deviation='why', witness=g)\ndef f(): pass",
       ":1: each gives no values for the parameter 'x' of g"},
      {"from tracespec import accepts as ok", ":1: import from tracespec"},
      {"if True:\n  @accepts\n  def f(): pass", ":3: a case must be a plain"},
      {"\ndef f(:", ":2:"},
  };
  for (const auto& mistake : mistakes) {
    // One in a case's declaration stays with that case.
    std::string of_case;
    const std::string of_file = InputErrorOf(
        [&] { of_case = CorpusOf(mistake.first).cases()[0]->mistake; });
    const std::string error = of_case.empty() ? of_file : of_case;
    EXPECT_TRUE(Contains(error, "root/area/file.py:")) << mistake.first;
    EXPECT_TRUE(Contains(error, mistake.second)) << mistake.first;
  }
  EXPECT_EQ(InputErrorOf([] { CorpusOf("x = 1"); }), "root has no cases");
}

TEST(Discovery, AConventionIsOfAFileAFunctionOrALabel) {
  const Corpus corpus = CorpusOf(R"(CONVENTION = "api"
@accepts
def plain(): pass
@accepts(each={"m": {"a": 1, "b": 2}}, convention={"b": "kinks"})
def some(m): pass
@accepts(convention="taste")
def unknown(): pass
)");
  EXPECT_EQ(
      Join(corpus.cases(), [](const Case* test) { return test->convention; }),
      "api, api, kinks, ");
  EXPECT_TRUE(Contains(corpus.cases()[3]->mistake, "no convention 'taste'"));
}

constexpr char kTwins[] = R"(MODES = {"a": 1, "b": 2}
@accepts(fixes="tracer.to_bool")
def sum(): pass
@rejects("tracer.to_bool", each={"m": MODES})
def sum_branching(m): pass
@accepts(fixes="tracer.to_bool", config={"jax_enable_x64": True})
def wide(): pass
@accepts(fixes="tracer.to_bool", each={"m": MODES})
def sum_selecting(m): pass
@rejects("tracer.escaped")
def lonely(): pass
)";

TEST(Selection, TakesIdsPartsPatternsAndRules) {
  const Corpus corpus = CorpusOf(kTwins);
  const auto select = [&](const std::vector<std::string>& filters) {
    return Names(Select(corpus, filters));
  };
  EXPECT_EQ(select({"area/file/sum"}), "sum");
  EXPECT_EQ(select({"_branching"}), "sum_branching[a] sum_branching[b]");
  EXPECT_EQ(select({"area/*ing[b]"}), "sum_branching[b] sum_selecting[b]");
  EXPECT_EQ(select({"tracer.escaped", "wide", "lonely"}), "wide lonely");
  EXPECT_EQ(select({}), select({"area/"}));
  EXPECT_EQ(select({"not:sum", "area/file/sum"}), "sum wide lonely");
  EXPECT_TRUE(
      Contains(InputErrorOf([&] { select({"not:area/"}); }), "leaves no case"));
  EXPECT_TRUE(Contains(InputErrorOf([&] { select({"wide", "narrow"}); }),
                       "no case matches 'narrow'"));
}

TEST(Twins, TheMostAlikeIsChosen) {
  const Corpus corpus = CorpusOf(kTwins);
  const CaseFile& file = *corpus.FindFile("area/file");
  EXPECT_EQ(corpus.TwinOf(*file.Find("sum_branching[b]")),
            file.Find("sum_selecting[b]"));
  EXPECT_EQ(corpus.TwinOf(*file.Find("lonely")), nullptr);
}

constexpr char kExplained[] = R"(import jax
SCALE = 2
UNUSED = 3
def f(x):
    return SCALE * x
f.defjvp(rule)
@rejects("tracer.to_bool")
def broken():
    f(1)
@accepts(fixes="tracer.to_bool")
def fixed():
    return f(2)
)";

TEST(Excerpt, HasWhatTheCaseUsesAndNoMore) {
  const Corpus corpus = CorpusOf(kExplained);
  EXPECT_EQ(Excerpt(*corpus.cases()[0]), R"(SCALE = 2

def f(x):
    return SCALE * x

f.defjvp(rule)

@rejects("tracer.to_bool")
def broken():
    f(1)
)");
  EXPECT_EQ(
      Excerpt(*corpus.cases()[1], corpus.cases()[0]),
      "@accepts(fixes=\"tracer.to_bool\")\ndef fixed():\n    return f(2)\n");
}

TEST(Explain, ShowsTheRuleTheCaseTheMessageAndTheTwin) {
  const Corpus corpus("root", {{"area/file.py", kExplained},
                               {"area/file.messages.txt",
                                SerializeSnapshots({{"broken", "Oops: no"}})}});
  const RuleInfo& rule = *FindRule("tracer.to_bool");
  const std::string text = Explain(rule, corpus);
  EXPECT_TRUE(Contains(text, rule.explanation));
  EXPECT_TRUE(Contains(text, "    def broken():\n"));
  EXPECT_TRUE(Contains(text, "    Oops: no\n"));
  EXPECT_TRUE(Contains(text, "    def fixed():\n"));
}

}  // namespace
}  // namespace tracespec::runner
