// Runs programs for the tests.

#ifndef CONFORMANCE_LANGUAGE_TEST_SUPPORT_H_
#define CONFORMANCE_LANGUAGE_TEST_SUPPORT_H_

#include <sstream>
#include <string>
#include <string_view>

#include "conformance/language/interpreter.h"
#include "conformance/language/module.h"
#include "conformance/language/parser.h"
#include "conformance/language/refusal.h"

namespace tracespec::language {

inline std::string OutputOf(std::string_view source,
                            const ModuleRegistry& modules = {}) {
  std::ostringstream output;
  Interpreter(modules, {.output = &output}).Run(Parse("test.py", source));
  return output.str();
}

// "line:column: message".
inline std::string RefusalOf(std::string_view source,
                             const ModuleRegistry& modules = {}) {
  try {
    return "not refused; it printed " + OutputOf(source, modules);
  } catch (const Refusal& refusal) {
    return std::to_string(refusal.position().line) + ":" +
           std::to_string(refusal.position().column) + ": " + refusal.message();
  }
}

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_TEST_SUPPORT_H_
