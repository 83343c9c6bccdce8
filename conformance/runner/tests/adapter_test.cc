// The runner's side of the protocol, against adapters written in shell.

#include "conformance/runner/protocol/adapter.h"

#include "conformance/runner/tests/support.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

using std::chrono::milliseconds;

constexpr char kHello[] = R"(read -r hello <&3
echo '{"type": "hello", "protocol": 1, "name": "mock", "version": "2",
       "features": ["x64"], "later": 0}' | tr -d '\n' >&4; echo >&4
)";

class AdapterTest : public testing::Test {
 protected:
  // Answers "ok" to the case `good`, and runs `script` for the case `odd`.
  static std::string Mock(std::string_view script) {
    return Format(R"({}
reply() {{ printf '{{"type": "result", "id": "a/%s", %s}}\n' "$1" "$2" >&4; }}
while read -r request <&3; do
  case $request in
    *'"id":"a/good"'*) reply good '"value": "ok"' ;;
    *) {} ;;
  esac
done)",
                  kHello, script);
  }

  Outcome RunOdd(std::string_view script, AdapterTimeouts timeouts = {}) {
    Adapter adapter(Mock(script), timeouts);
    Outcome outcome = adapter.Run(*corpus_.cases()[1], {});
    EXPECT_EQ(Describe(adapter.Run(*corpus_.cases()[0], {})), "\"ok\"")
        << "after " << script;
    return outcome;
  }

  std::string CrashOf(std::string_view script, AdapterTimeouts timeouts = {}) {
    const Outcome outcome = RunOdd(script, timeouts);
    const auto* crashed = std::get_if<Crashed>(&outcome);
    return crashed ? crashed->what : "no crash";
  }

  static std::string HandshakeError(const std::string& command,
                                    AdapterTimeouts timeouts = {}) {
    return InputErrorOf([&] { const Adapter adapter(command, timeouts); });
  }

  const Corpus corpus_{"root", {{"a.py", R"(@accepts
def good(): pass
@accepts
def odd(): pass
@accepts(each={"f": {"jit": 0}}, config={"jax_enable_x64": True})
def chosen(f): pass
)"}}};
};

TEST_F(AdapterTest, LearnsWhoItIs) {
  const Identity identity = Adapter(Mock(":")).identity();
  EXPECT_EQ(identity.name, "mock");
  EXPECT_EQ(identity.version, "2");
  EXPECT_EQ(identity.features, std::vector<std::string>{"x64"});
  EXPECT_FALSE(identity.is_reference);
}

TEST_F(AdapterTest, SendsTheCase) {
  const std::string log = testing::TempDir() + "request.json";
  Adapter adapter(Mock(Format(R"(printf %s "$request" > '{}'; exit)", log)));
  adapter.Run(*corpus_.cases()[2], {.disable_jit = true});
  EXPECT_TRUE(Contains(
      ReadFile(log),
      R"({"type":"run","id":"a/chosen[jit]","path":"a.py","case":"chosen",)"
      R"("call":"chosen","labels":{"f":"jit"},"config":{"jax_custom_jvp3":true,)"
      R"("jax_enable_x64":true,"jax_num_cpu_devices":8},"disable_jit":true,)"
      R"("source":"@accepts\ndef good)"));
}

TEST_F(AdapterTest, ReadsEachKindOfOutcome) {
  EXPECT_EQ(Describe(RunOdd(R"(reply odd '"value": null')")), "None");
  EXPECT_EQ(
      Describe(RunOdd(
          R"(reply odd '"error": {"classes": ["A"], "message": "no", "line": 4}')")),
      "A at line 4: no");
  EXPECT_EQ(
      std::get<Lacking>(RunOdd(R"(reply odd '"unsupported": "pmap"')")).what,
      "pmap");
  EXPECT_EQ(CrashOf(R"(reply odd '"crash": "oops"')"), "oops");
}

TEST_F(AdapterTest, KeepsOneProcess) {
  Adapter adapter(Mock(R"(n=$((n + 1)); reply odd "\"value\": \"$n\"")"));
  adapter.Run(*corpus_.cases()[1], {});
  EXPECT_EQ(Describe(adapter.Run(*corpus_.cases()[1], {})), "\"2\"");
}

TEST_F(AdapterTest, PrintingDisturbsNothing) {
  EXPECT_EQ(Describe(RunOdd(R"(echo '{"type": "result"}'
      head -c 1000000 /dev/zero >&2; reply odd '"value": "fine"')")),
            "\"fine\"");
}

TEST_F(AdapterTest, RestartsAfterACrashAndShowsTheLastWords) {
  EXPECT_EQ(
      CrashOf("echo out of memory >&2; exit 3"),
      "the adapter exited with status 3, after printing\n  out of memory");
  EXPECT_TRUE(Contains(CrashOf("kill -KILL $$"), "signal 9"));
  EXPECT_TRUE(Contains(CrashOf("sleep 600 & exit 0"), "status 0"));
}

TEST_F(AdapterTest, RestartsAfterATimeOut) {
  EXPECT_TRUE(Contains(CrashOf("sleep 600", {.one_case = milliseconds(1500)}),
                       "gave no answer in 1.5 s"));
}

TEST_F(AdapterTest, RestartsAfterNonsense) {
  for (const char* script :
       {"echo hello >&4", "echo '[]' >&4", R"(reply other '"value": null')",
        R"(reply odd '"value": 3')", R"(reply odd '"later": 3')",
        R"(reply odd '"value": null, "crash": ""')",
        R"(reply odd '"error": {"classes": [], "message": "", "line": 4}')"}) {
    EXPECT_TRUE(Contains(CrashOf(script), "broke the protocol")) << script;
  }
  EXPECT_TRUE(Contains(CrashOf("cat /dev/zero >&4"), "a line of over 64 MiB"));
}

TEST_F(AdapterTest, SurvivesAnAdapterThatStopsReading) {
  const Corpus large("root", {{"a.py", "@accepts\ndef f(): pass\n#" +
                                           std::string(1 << 20, '-')}});
  for (const char* script : {"sleep 600", "exec 3<&-; sleep 600"}) {
    Adapter adapter(Format("{}{}", kHello, script),
                    {.one_case = milliseconds(200)});
    EXPECT_TRUE(
        Contains(Describe(adapter.Run(*large.cases()[0], {})), "no answer"));
  }
}

TEST_F(AdapterTest, GivesUpWithoutAHandshake) {
  EXPECT_TRUE(Contains(HandshakeError("./no-such-adapter"), "status 127"));
  EXPECT_TRUE(
      Contains(HandshakeError("sleep 600", {.handshake = milliseconds(100)}),
               "gave no answer in 0.1 s"));
  EXPECT_TRUE(
      Contains(HandshakeError(R"(echo '{"type": "hello", "protocol": 2}' >&4)"),
               "it speaks protocol 2"));
}

TEST_F(AdapterTest, WaitsLongerForOneThatIsPreparing) {
  EXPECT_EQ(
      HandshakeError(
          Format(R"(echo '{{"type": "preparing"}}' >&4; sleep 2; {})", kHello),
          {.handshake = milliseconds(1500)}),
      "no error");
}

TEST(Api, ANameStandsForAllBelowIt) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(NamesLacking({"jax.numpy.sin", "jax.lax.add_p.bind"},
                         {"jax.numpy", "jax.lax.add_p"}),
            Names{});
  EXPECT_EQ(NamesLacking({"jax.numpy.sinh"}, {"jax.numpy.sin"}),
            Names{"jax.numpy.sinh"});
  EXPECT_EQ(NamesLacking({"jax.numpy"}, {"jax.numpy.sin"}), Names{});
}

TEST(Api, MembersCountOnlyIfSomeAreListed) {
  EXPECT_TRUE(NamesLacking({"jax.Array.at"}, {"jax.numpy"}).empty());
  EXPECT_EQ(NamesLacking({"jax.Array.at", "jax.Array.sum"}, {"jax.Array.sum"}),
            std::vector<std::string>{"jax.Array.at"});
}

}  // namespace
}  // namespace tracespec::runner
