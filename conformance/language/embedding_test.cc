// The C++ interface, used as the bindings and the runner use it.

#include <gtest/gtest.h>

#include <thread>

#include "conformance/language/annotations.h"
#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/operations.h"
#include "conformance/language/records.h"
#include "conformance/language/test_support.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

// Answers every operator with a description of it, as an array would with an
// array.
class Echo final : public Object {
 public:
  const Class& type() const override {
    static const Class& type = Class::Native("Echo")
                                   .Property("line",
                                             [](const Value&) -> Value {
                                               return CurrentLocation().line();
                                             })
                                   .Unbuilt("later");
    return type;
  }
  Value Binary(BinaryOp op, const Value& other, bool reflected) const override {
    return MakeString(
        Format("{}{}{}", reflected ? "r" : "", SymbolOf(op), ReprOf(other)));
  }
  Value Compare(CompareOp op, const Value& other) const override {
    return MakeString(Format("{}{}", SymbolOf(op), ReprOf(other)));
  }
  Value Subscript(const Value& index) const override { return index; }
  Value Enter() override {
    ++entered;
    return {};
  }
  bool Exit(const Value& /*exception*/) override { return --entered < 0; }

  int entered = 0;
};

// A node of the reference: no Object, but it owns a Value.
struct Holder : Counted {
  explicit Holder(Value value) : value(std::move(value)) { ++alive; }
  ~Holder() override { --alive; }
  void VisitChildren(ChildVisitor& visit) const override { value.Visit(visit); }

  static inline int alive = 0;
  Value value;
};

// Its instances own themselves, through a Holder.
const Class& BaseClass() {
  static const Class& type =
      Class::Native("lib.Base")
          .Subclassable([](Class& derived) { derived.Set("seen", true); })
          .InstanceCheck([](const Value& value) { return value.is_float(); })
          .Method("rule(self)", [](const Bound&) -> Value { return 0; })
          .Method("__init__(self, /)", [](const Bound& args) {
            args[0].As<Instance>()->set_payload(MakeRc<Holder>(args[0]));
            return Value();
          });
  return type;
}

Value CallOnAnotherThread(const Bound& args) {
  Interpreter& interpreter = Interpreter::Current();
  Value result;
  const UnlockedScope unlocked;
  std::thread([&] {
    const InterpreterScope scope(interpreter);
    result = Call(args[0], {});
  }).join();
  return result;
}

class EmbeddingTest : public testing::Test {
 protected:
  EmbeddingTest() {
    modules_.Add("pkg.inner.lib", [this](Module& module) {
      ++builds_;
      module.Set("echo", echo_)
          .Set("Base", BaseClass())
          .Set("table", MakeList({1}))
          .Set("methods",
               MakeTuple({MakeMethod("m(self)",
                                     [](const Bound& args) {
                                       return MakeString(TypeNameOf(args[0]));
                                     })}))
          .Def("on_thread(f, /)", CallOnAnotherThread)
          .Def("alive(/)", [](const Bound&) -> Value { return Holder::alive; })
          .Def("line_after(f, /)",
               [](const Bound& args) -> Value {
                 Call(args[0], {});
                 return CurrentLocation().line();
               })
          .Def("reject(/)",
               [](const Bound&) -> Value {
                 Reject(Rule::kTracerToBool, "details");
               })
          .Def("f(a, b=2, *, mode='x', given=?)", [](const Bound& args) {
            return MakeTuple(
                {args[0], args[1], args["mode"], !args["given"].is_absent()});
          });
    });
  }

  static std::string WithImport(std::string_view source) {
    return Format("from pkg.inner import lib\n{}", source);
  }
  std::string Output(std::string_view source) {
    return OutputOf(WithImport(source), modules_);
  }
  std::string Refused(std::string_view source) {
    return RefusalOf(WithImport(source), modules_);
  }
  // The interpreter lasts for the rest of the test.
  Interpreter& Load(std::string_view source) {
    interpreter_.emplace(modules_).Run(Parse("test.py", WithImport(source)));
    return *interpreter_;
  }

  int builds_ = 0;
  Rc<Echo> echo_ = MakeRc<Echo>();
  ModuleRegistry modules_;
  std::optional<Interpreter> interpreter_;
};

TEST_F(EmbeddingTest, ModulesAreBuiltOnceAndOutlastInterpreters) {
  EXPECT_EQ(builds_, 0);
  EXPECT_EQ(Output("import pkg.inner.lib\nprint(pkg.inner.lib is lib)"),
            "True\n");
  EXPECT_EQ(Output("import pkg.inner.lib as m\nprint(m.table)"), "[1]\n");
  EXPECT_EQ(builds_, 1);
}

TEST_F(EmbeddingTest, DeclarationsBindOrRefuse) {
  EXPECT_EQ(Output("print(lib.f(1), lib.f(b=0, a=1, given=None))"),
            "(1, 2, 'x', False) (1, 0, 'x', True)\n");
  EXPECT_EQ(Refused("lib.f(1, mdoe=2)"),
            "2:5: the keyword 'mdoe' of f() is not supported; did you mean "
            "'mode'?");
  EXPECT_THROW(Output("lib.f()"), PythonError);
  EXPECT_THROW(Output("lib.alive(x=1)"), PythonError);
}

TEST_F(EmbeddingTest, NativeObjectsGetOperatorsAndIndices) {
  EXPECT_EQ(Output("e = lib.echo\nprint(e @ 1, 2 - e, [1] * e, 1 < e, e == 1)\n"
                   "print(e[1:, ..., None])"),
            "@1 r-2 r*[1] >1 ==1\n(slice(1, None, None), Ellipsis, None)\n");
}

TEST_F(EmbeddingTest, NativeManagerExitsWhenARefusalPasses) {
  EXPECT_EQ(Refused("with lib.echo: lib.echo.later"),
            "2:25: Echo.later is not supported");
  EXPECT_EQ(echo_->entered, 0);
}

TEST_F(EmbeddingTest, LocationFollowsTheProgram) {
  EXPECT_EQ(Output("def f():\n  return lib.echo.line\n"
                   "print(f(),\n lib.line_after(f))"),
            "3 5\n");
  EXPECT_FALSE(CurrentLocation().is_known());
}

TEST_F(EmbeddingTest, ProgramsDeriveFromNativeClasses) {
  const Interpreter& interpreter = Load(R"(
class Mine(lib.Base):
    name, = lib.methods
    def __init__(self):
        super().__init__()
mine = Mine()
facts = mine.name(), mine.rule(), Mine.seen, isinstance(1.5, lib.Base), isinstance(1.5, Mine)
)");
  EXPECT_EQ(ReprOf(interpreter.Global("facts")),
            "('Mine', 0, True, True, False)");
  const Value mine = interpreter.Global("mine");
  EXPECT_EQ(TypeOf(mine).Definer("rule"), &BaseClass());
  EXPECT_EQ(TypeOf(mine).Definer("name"), &TypeOf(mine));
}

TEST_F(EmbeddingTest, SignaturesSeeThroughWrappers) {
  const Interpreter& interpreter = Load(R"(
from functools import partial
def f(a, b: int | str, c=3): pass
class C:
    def __call__(self, x, /, y=1): pass
fixed, instance, method = partial(f, 1, b=2), C(), C().__call__
)");
  const auto bind = [&](Name callee, const std::vector<Value>& positional) {
    std::vector<Value> values;
    const auto failure =
        SignatureOf(interpreter.Global(callee))->Bind({positional}, values);
    return failure ? failure->message : ReprOf(MakeList(values));
  };
  EXPECT_EQ(bind("f", {1, 2}), "[1, 2, 3]");
  EXPECT_EQ(bind("f", {1}), "missing 1 required positional argument: 'b'");
  EXPECT_EQ(bind("fixed", {}), "[2, 3]");
  EXPECT_EQ(bind("fixed", {1}), "takes 0 positional arguments but 1 was given");
  EXPECT_EQ(bind("instance", {0}), "[0, 1]");
  EXPECT_EQ(bind("method", {0, 5}), "[0, 5]");
  const Signature signature = *SignatureOf(interpreter.Global("f"));
  EXPECT_EQ(AlternativesOf(signature.parameters[1].annotation).size(), 2U);
}

TEST_F(EmbeddingTest, RecordsListTheirFields) {
  const Interpreter& interpreter = Load(R"(
from typing import NamedTuple
class Pair(NamedTuple):
    a: int
    b: int = 2
)");
  const Class& pair = *interpreter.Global("Pair").As<Class>();
  ASSERT_EQ(pair.record()->fields.size(), 2U);
  EXPECT_EQ(pair.record()->fields[1].default_value.int_value(), 2);
  EXPECT_EQ(ReprOf(MakeRc<Tuple>(pair, std::vector<Value>{3, 4})),
            "Pair(a=3, b=4)");
}

TEST_F(EmbeddingTest, RejectionKeepsItsClassRuleAndTraceback) {
  const Interpreter& interpreter = Load(R"(def inner():
    try:
        lib.reject()
    except TypeError as e:
        raise
def case():
    x = 1
    return [
        inner() for _ in "a"]
)");
  try {
    Call(interpreter.Global("case"), {});
    FAIL();
  } catch (const PythonError& error) {
    EXPECT_EQ(error.type().name(), "TracerBoolConversionError");
    EXPECT_TRUE(error.IsA("ConcretizationTypeError"));
    EXPECT_EQ(error.rule(), Rule::kTracerToBool);
    EXPECT_NE(error.Message().find("test.py:4"), std::string::npos);
    ASSERT_EQ(error.exception().traceback.size(), 2U);
    EXPECT_EQ(error.exception().traceback.back().function, "case");
    EXPECT_EQ(error.exception().traceback.back().line, 10);
  }
}

TEST_F(EmbeddingTest, ReportFoldsRepeatedFrames) {
  try {
    Load("def f(n):\n  return f(n - 1) if n else {}['k']\nf(5)");
    FAIL();
  } catch (const PythonError& error) {
    const std::string frame =
        "  File \"test.py\", line 3, in f\n"
        "    return f(n - 1) if n else {}['k']\n";
    EXPECT_EQ(error.Report(),
              "Traceback (most recent call last):\n"
              "  File \"test.py\", line 4, in <module>\n    f(5)\n" +
                  frame + frame + frame +
                  "  [Previous line repeated 3 more times]\nKeyError: 'k'");
  }
}

TEST_F(EmbeddingTest, EveryRuleHasAnExceptionClass) {
  for (const RuleInfo& rule : AllRules()) {
    EXPECT_NE(FindExceptionClass(rule.error_class), nullptr) << rule.id;
  }
}

TEST_F(EmbeddingTest, CallbacksRunOnOtherThreads) {
  EXPECT_EQ(Output("print(lib.on_thread(lambda: print('there') or [1]))"),
            "there\n[1]\n");
}

TEST_F(EmbeddingTest, CollectsCyclesOfEveryKindButNothingReachable) {
  Interpreter& interpreter = Load(R"(
from functools import partial
def make_garbage():
    items, table, marks = [], {}, [lib.Base() for _ in range(5)]
    items.append((items, marks.pop()))
    table[0] = table.values(), marks.pop()
    def recursive(mark=marks.pop()): return recursive
    class Local:
        mark = marks.pop()
        def method(self): return super()
    Local.instance = partial(Local().method)
    lazy = (lazy for _ in zip([marks.pop()]))
make_garbage()
kept = [lib.Base()]
held = [lib.Base()]
held.append(held)
def forget():
    global held
    held = None
)");
  const Value held = interpreter.Global("held");
  Call(interpreter.Global("forget"), {});
  EXPECT_EQ(Holder::alive, 7);
  EXPECT_GT(interpreter.CollectCycles(), 0U);
  EXPECT_EQ(Holder::alive, 2);
  EXPECT_EQ(interpreter.CollectCycles(), 0U);
  EXPECT_EQ(LengthOf(held), 2);
}

TEST_F(EmbeddingTest, CollectsWhileRunningAndAtTheEnd) {
  EXPECT_EQ(Output("for i in range(50000): x = lib.Base()\n"
                   "print(0 < lib.alive() < 2000)"),
            "True\n");
  EXPECT_EQ(Holder::alive, 0);
}

TEST(SyntaxTreeTest, StatementsKnowTheirLines) {
  const auto program = Parse("test.py", R"("""Doc."""
@mark("id", each={"a": 1})
def case():
    x = '''
    '''; y = (1,
              2)

# A comment.
)");
  ASSERT_EQ(program->body.size(), 2U);
  EXPECT_EQ(ToText(ast::DocstringOf(program->body)), "Doc.");
  const auto& function = *program->body[1]->As<ast::FunctionDef>();
  EXPECT_EQ(function.name(), "case");
  EXPECT_EQ(function.first_line(), 2);
  EXPECT_EQ(function.last_line, 6);
  EXPECT_EQ(function.code.body[0]->last_line, 5);
  EXPECT_EQ(function.code.body[1]->first_line(), 5);
  const auto& call = *function.decorators[0]->As<ast::Call>();
  EXPECT_EQ(ToText(call.positional[0]->As<ast::Constant>()->value), "id");
  EXPECT_NE(call.keywords[0].value->As<ast::DictDisplay>(), nullptr);
}

}  // namespace

}  // namespace tracespec::language
