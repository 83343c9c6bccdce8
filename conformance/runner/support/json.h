// The JSON that goldens, the protocol and reports have in common.

#ifndef CONFORMANCE_RUNNER_SUPPORT_JSON_H_
#define CONFORMANCE_RUNNER_SUPPORT_JSON_H_

#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

#include "conformance/runner/support/value_tree.h"
#include "reference/base/context.h"

namespace tracespec::runner {

using Json = nlohmann::ordered_json;

// Text that is no JSON, or JSON that has not the expected form.
class JsonError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// All that read throw JsonError. None of them minds a field it does not know.
Json ParseJson(std::string_view text);
const Json& Field(const Json& object, const char* name);
std::string StringField(const Json& object, const char* name);
int IntegerField(const Json& object, const char* name);
double PositiveField(const Json& object, const char* name);
bool BoolField(const Json& object, const char* name, bool otherwise);
const Json& ListField(const Json& object, const char* name);
std::vector<std::string> StringsField(const Json& object, const char* name);

// One line. Bytes that are no UTF-8 are replaced.
std::string DumpLine(const Json& json);
// Breaks only what is too long for a line, and never an array's elements.
std::string DumpReadable(const Json& json);

Json ToJson(const ValueTree& value);
ValueTree ValueFromJson(const Json& json);

// The flags under JAX's names.
Json ToJson(const Config& config);
// `base`, with the flags that `json` has.
Config ConfigFromJson(const Json& json, Config base);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SUPPORT_JSON_H_
