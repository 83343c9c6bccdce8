// The reference as an implementation: a worker behind the adapter protocol.

#ifndef CONFORMANCE_RUNNER_PROTOCOL_REFERENCE_H_
#define CONFORMANCE_RUNNER_PROTOCOL_REFERENCE_H_

#include <memory>
#include <string_view>

#include "conformance/runner/protocol/adapter.h"

namespace tracespec::runner {

// `backend` is a name that `--backend` takes.
std::unique_ptr<Implementation> MakeReference(std::string_view backend = "cpu",
                                              AdapterTimeouts timeouts = {});

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_PROTOCOL_REFERENCE_H_
