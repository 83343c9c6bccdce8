#include "conformance/runner/protocol/protocol.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "conformance/runner/protocol/declaration.h"
#include "conformance/runner/support/json.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

void Require(const Json& reply, const char* field, std::string_view expected) {
  if (const std::string found = StringField(reply, field); found != expected) {
    throw JsonError(
        Format("expected the {} {:?}, found {:?}", field, expected, found));
  }
}

Raised ParseRaised(const Json& error) {
  Raised raised{.classes = StringsField(error, "classes"),
                .message = StringField(error, "message"),
                .line = IntegerField(error, "line")};
  if (raised.classes.empty()) throw JsonError("an error has no class");
  if (error.contains("rule")) raised.rule = StringField(error, "rule");
  return raised;
}

}  // namespace

std::string HelloRequest() {
  return DumpLine({{"type", "hello"}, {"protocol", kProtocolVersion}});
}

std::string RunRequest(const Case& test, RunOptions options,
                       const Json& slice) {
  Json request = {
      {"type", "run"},
      {"id", test.id()},
      {"path", test.file->path()},
      {"case", test.function.name},
      {"call", test.Called(options.witness).name},
      {"labels", Json::object_t(test.labels.begin(), test.labels.end())},
      {"config", ToJson(test.config)},
      {"disable_jit", options.disable_jit},
      {"source", test.file->source},
      {"edition", test.file->edition->name}};
  request.update(slice);
  return DumpLine(request);
}

std::optional<Identity> ParseHelloReply(std::string_view line) {
  const Json reply = ParseJson(line);
  if (StringField(reply, "type") == "preparing") return std::nullopt;
  Require(reply, "type", "hello");
  if (const int version = IntegerField(reply, "protocol");
      version != kProtocolVersion) {
    throw JsonError(Format("it speaks protocol {}, and this tracespec {}",
                           version, kProtocolVersion));
  }
  Identity identity{.name = StringField(reply, "name"),
                    .version = StringField(reply, "version"),
                    .features = StringsField(reply, "features")};
  ReadDeclaration(reply, identity);
  if (reply.contains("api")) identity.api = StringsField(reply, "api");
  return identity;
}

Outcome ParseRunReply(std::string_view line, const Case& test) {
  const Json reply = ParseJson(line);
  Require(reply, "type", "result");
  Require(reply, "id", test.id());
  int outcomes = 0;
  for (const char* field : {"value", "error", "unsupported", "crash"}) {
    outcomes += reply.count(field);
  }
  if (outcomes != 1) {
    throw JsonError(
        "expected exactly one of value, error, unsupported and crash");
  }
  if (reply.contains("value")) return ValueFromJson(reply["value"]);
  if (reply.contains("error")) return ParseRaised(reply["error"]);
  if (reply.contains("crash")) return Crashed{StringField(reply, "crash")};
  return Lacking{StringField(reply, "unsupported")};
}

}  // namespace tracespec::runner
