#include "conformance/runner/corpus/reader.h"

#include <algorithm>
#include <chrono>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>

#include "conformance/runner/support/child_process.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/python.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// One process answers all the questions of a run.
Json AskReader(const Json& question, const std::string& shown_path) {
  static std::mutex mutex;
  static std::unique_ptr<ChildProcess> reader;
  const std::scoped_lock lock(mutex);
  if (!reader)
    reader = std::make_unique<ChildProcess>(PythonCommand("_reader"));
  try {
    reader->Send(DumpLine(question));
    Json answer = ParseJson(reader->Receive(std::chrono::minutes(10)));
    if (!answer.contains("mistake")) return answer;
    throw InputError(Format("{}:{}: {}", shown_path,
                            IntegerField(answer, "line"),
                            StringField(answer, "mistake")));
  } catch (const ChildError& error) {
    const std::unique_ptr<ChildProcess> ended = std::move(reader);
    throw InputError(Format("can't read {}: Python {}\n{}", shown_path,
                            error.what(), ended->output()));
  }
}

Json AskAbout(const Case& test, const char* type,
              Json question = Json::object()) {
  question.emplace("call", test.function.name);
  question.update(
      {{"type", type},
       {"source", test.file->source},
       {"case", test.function.name},
       {"labels", Json::object_t(test.labels.begin(), test.labels.end())}});
  return AskReader(question, test.file->path());
}

// JSON would carry such a byte as U+FFFD, and so change the program.
void RequireUtf8(const CaseFile& file, const std::string& shown_path) {
  if (ValidUtf8(file.source) == file.source) return;
  const std::vector<std::string_view> lines = SplitLines(file.source);
  size_t line = 0;
  while (ValidUtf8(lines[line]) == lines[line]) ++line;
  throw InputError(
      Format("{}:{}: this line is not UTF-8; save the file as UTF-8",
             shown_path, line + 1));
}

}  // namespace

Json ReadOutline(const CaseFile& file, const std::string& shown_path) {
  RequireUtf8(file, shown_path);
  return AskReader({{"type", "outline"}, {"source", file.source}}, shown_path);
}

Json ReadSlice(const Case& test, bool of_witness) {
  return AskAbout(test, "slice",
                  Json::object({{"call", test.Called(of_witness).name}}));
}

Uses ReadUses(const Case& test) {
  if (!test.mistake.empty()) return {};
  const Json uses = AskAbout(test, "uses");
  return {StringsField(uses, "needs"), StringsField(uses, "dtypes"),
          IntegerField(uses, "size")};
}

std::string ReadProgram(const Case& test,
                        const std::vector<std::string>& remarks, bool is_flat) {
  const bool chooses_mode = std::ranges::count(test.features, kCustomJvp3) > 0;
  return StringField(AskAbout(test, "program",
                              {{"config", ToJson(test.config)},
                               {"chooses_mode", chooses_mode},
                               {"remarks", remarks},
                               {"is_flat", is_flat}}),
                     "program");
}

std::vector<std::string> ReadSmallerCases(const Case& test) {
  return StringsField(AskAbout(test, "smaller"), "sources");
}

}  // namespace tracespec::runner
