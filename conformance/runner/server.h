// The adapter's side of the protocol.

#ifndef CONFORMANCE_RUNNER_SERVER_H_
#define CONFORMANCE_RUNNER_SERVER_H_

#include <cstdio>
#include <string>
#include <string_view>

#include "conformance/runner/implementation.h"

namespace tracespec::runner {

// The reply to one request. Throws JsonError for a line that is no request.
std::string Answer(Implementation& implementation, std::string_view line);

// Answers until the requests end. Throws InputError for a line that is no
// request.
void Serve(Implementation& implementation, std::FILE* requests,
           std::FILE* replies);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SERVER_H_
