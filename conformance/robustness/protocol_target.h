// What libFuzzer is aimed at. It takes any bytes, and returns unless it has
// found a fault.

#ifndef CONFORMANCE_ROBUSTNESS_PROTOCOL_TARGET_H_
#define CONFORMANCE_ROBUSTNESS_PROTOCOL_TARGET_H_

#include <string_view>

namespace tracespec::robustness {

// Every reader of the protocol's lines, and of the files that hold the same
// JSON.
void FuzzProtocol(std::string_view bytes);

}  // namespace tracespec::robustness

#endif  // CONFORMANCE_ROBUSTNESS_PROTOCOL_TARGET_H_
