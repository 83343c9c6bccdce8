#include "conformance/robustness/protocol_target.h"

#include <nlohmann/json.hpp>

#include "conformance/results/expectations.h"
#include "conformance/results/results.h"
#include "conformance/results/timings.h"
#include "conformance/runner/compare.h"
#include "conformance/runner/files.h"
#include "conformance/runner/golden.h"
#include "conformance/runner/json.h"
#include "conformance/runner/protocol.h"
#include "conformance/runner/snapshot.h"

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
