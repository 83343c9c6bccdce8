#include "conformance/runner/server.h"

#include <nlohmann/json.hpp>
#include <optional>

#include "conformance/runner/child_process.h"
#include "conformance/runner/files.h"
#include "conformance/runner/json.h"
#include "conformance/runner/protocol.h"
#include "reference/core/format.h"

namespace tracespec::runner {
namespace {

void AddOutcome(const Outcome& outcome, Json& reply) {
  if (const auto* value = std::get_if<ValueTree>(&outcome)) {
    reply["value"] = ToJson(*value);
  } else if (const auto* raised = std::get_if<Raised>(&outcome)) {
    reply["error"] = {{"classes", raised->classes},
                      {"message", raised->message},
                      {"line", raised->line}};
    if (!raised->rule.empty()) reply["error"]["rule"] = raised->rule;
  } else {
    reply[std::holds_alternative<Lacking>(outcome) ? "unsupported" : "crash"] =
        Describe(outcome);
  }
}

Outcome RunRequested(Implementation& implementation, const Json& request) {
  CaseFile file{.stem = StringField(request, "path"),
                .source = StringField(request, "source")};
  if (file.stem.ends_with(kCaseSuffix))
    file.stem.resize(file.stem.size() - kCaseSuffix.size());
  Case test{.file = &file,
            .function = {.name = StringField(request, "case")},
            .config = ConfigFromJson(Field(request, "config"), {}),
            .witness = FunctionOutline{.name = StringField(request, "call")}};
  const Json& labels = Field(request, "labels");
  for (const auto& label : labels.items()) {
    test.labels.emplace_back(label.key(),
                             StringField(labels, label.key().c_str()));
  }
  return implementation.Run(
      test, {.witness = true,
             .disable_jit = BoolField(request, "disable_jit", false)});
}

// Nothing at the end of the file.
std::optional<std::string> ReadLine(std::FILE* file) {
  std::string line;
  for (int c; (c = getc_unlocked(file)) != '\n'; line += static_cast<char>(c)) {
    if (c == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() == ChildProcess::kLineLimit) {
      throw JsonError(
          Format("it has over {} MiB", ChildProcess::kLineLimit >> 20));
    }
  }
  return line;
}

}  // namespace

std::string Answer(Implementation& implementation, std::string_view line) {
  const Json request = ParseJson(line);
  const std::string type = StringField(request, "type");
  if (type == "hello") {
    const Identity& identity = implementation.identity();
    return DumpLine({{"type", "hello"},
                     {"protocol", kProtocolVersion},
                     {"name", identity.name},
                     {"version", identity.version},
                     {"features", identity.features}});
  }
  if (type != "run")
    throw JsonError(Format("its type {:?} is neither hello nor run", type));
  Json reply = {{"type", "result"}, {"id", StringField(request, "id")}};
  AddOutcome(RunRequested(implementation, request), reply);
  return DumpLine(reply);
}

void Serve(Implementation& implementation, std::FILE* requests,
           std::FILE* replies) {
  int number = 1;
  try {
    for (; const auto line = ReadLine(requests); ++number) {
      if (line->find_first_not_of(" \t\r") == std::string::npos) continue;
      const std::string reply = Answer(implementation, *line) + "\n";
      std::fwrite(reply.data(), 1, reply.size(), replies);
      std::fflush(replies);
    }
  } catch (const JsonError& error) {
    throw InputError(Format("line {} is no request: {}", number, error.what()));
  }
}

}  // namespace tracespec::runner
