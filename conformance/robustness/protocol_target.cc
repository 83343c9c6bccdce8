#include "conformance/robustness/protocol_target.h"

#include <nlohmann/json.hpp>

#include "conformance/results/expectations.h"
#include "conformance/results/results.h"
#include "conformance/results/timings.h"
#include "conformance/runner/corpus/golden.h"
#include "conformance/runner/corpus/snapshot.h"
#include "conformance/runner/grading/compare.h"
#include "conformance/runner/protocol/protocol.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/json.h"

namespace tracespec::robustness {
namespace {

using runner::InputError;
using runner::JsonError;

// Any other exception would reach a user as a puzzle, so it ends the process.
template <typename Expected, typename Work>
void Allowing(const Work& work) {
  try {
    work();
  } catch (const Expected&) {
    return;
  }
}

}  // namespace

void FuzzProtocol(std::string_view bytes) {
  Allowing<JsonError>([&] { runner::ParseHelloReply(bytes); });
  Allowing<JsonError>([&] {
    const runner::CaseFile file{.stem = "a/b"};
    const runner::Outcome outcome =
        runner::ParseRunReply(bytes, {.file = &file, .name = "c"});
    runner::Describe(outcome);
    if (const auto* value = std::get_if<runner::ValueTree>(&outcome)) {
      runner::FirstDifference(*value,
                              runner::ValueFromJson(runner::ToJson(*value)));
    }
  });
  Allowing<InputError>(
      [&] { runner::SerializeGoldens(runner::ParseGoldens(bytes, "input")); });
  Allowing<InputError>([&] { results::ParseHistory(bytes, "input"); });
  Allowing<InputError>([&] { runner::ParseSnapshots(bytes, "input"); });
  Allowing<InputError>(
      [&] { results::Expectations("input", bytes, {"a/b/c"}).Updated({}); });
  Allowing<InputError>(
      [&] { results::AsJson(results::ParseResults(bytes, "input")); });
}

}  // namespace tracespec::robustness
