// The C++ reference as an implementation. Nothing else in the runner links it.

#ifndef CONFORMANCE_RUNNER_REFERENCE_H_
#define CONFORMANCE_RUNNER_REFERENCE_H_

#include <memory>

#include "conformance/language/module.h"
#include "conformance/runner/implementation.h"

namespace tracespec::runner {

// Every module that a program may import.
const language::ModuleRegistry& ReferenceModules();

std::unique_ptr<Implementation> MakeReference();

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_REFERENCE_H_
