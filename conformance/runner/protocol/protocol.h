// The lines that the runner and an adapter exchange: see docs/protocols.md.

#ifndef CONFORMANCE_RUNNER_PROTOCOL_PROTOCOL_H_
#define CONFORMANCE_RUNNER_PROTOCOL_PROTOCOL_H_

#include <optional>
#include <string>
#include <string_view>

#include "conformance/runner/corpus/case.h"
#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/support/json.h"

namespace tracespec::runner {

inline constexpr int kProtocolVersion = 1;

std::string HelloRequest();
// `slice` comes from ReadSlice.
std::string RunRequest(const Case& test, RunOptions options, const Json& slice);

// These throw JsonError for a line that is not the reply that is due.
// std::nullopt if the adapter says that it is still preparing.
std::optional<Identity> ParseHelloReply(std::string_view line);
Outcome ParseRunReply(std::string_view line, const Case& test);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_PROTOCOL_PROTOCOL_H_
