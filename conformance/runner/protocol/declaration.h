// What an implementation says that it lacks, or does in its own way.

#ifndef CONFORMANCE_RUNNER_PROTOCOL_DECLARATION_H_
#define CONFORMANCE_RUNNER_PROTOCOL_DECLARATION_H_

#include <string>

#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/support/json.h"

namespace tracespec::runner {

// The fields that a handshake and the results share. Reading throws JsonError.
void ReadDeclaration(const Json& json, Identity& who);
void WriteDeclaration(const Identity& who, Json& json);
// For people, as in "gpu; 1 device". Empty if nothing is declared.
std::string DescribeDeclaration(const Identity& who);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_PROTOCOL_DECLARATION_H_
