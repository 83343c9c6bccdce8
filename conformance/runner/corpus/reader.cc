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

Json QuestionAbout(const Case& test, const char* type, Json question) {
  question.emplace("call", test.function.name);
  question.update(
      {{"type", type},
       {"case", test.function.name},
       {"labels", Json::object_t(test.labels.begin(), test.labels.end())}});
  return question;
}

Json AskAbout(const Case& test, const char* type,
              Json question = Json::object()) {
  question["source"] = test.file->source;
  return AskReader(QuestionAbout(test, type, std::move(question)),
                   test.file->path());
}

Json TermsOfProgram(const Case& test, const std::vector<std::string>& remarks,
                    bool is_flat) {
  return {{"config", ToJson(test.config)},
          {"chooses_mode", std::ranges::count(test.features, kCustomJvp3) > 0},
          {"remarks", remarks},
          {"is_flat", is_flat}};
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
  return StringField(
      AskAbout(test, "program", TermsOfProgram(test, remarks, is_flat)),
      "program");
}

std::vector<Standalone> ReadPrograms(const std::vector<ProgramRequest>& cases) {
  const CaseFile& file = *cases.at(0).test->file;
  Json questions = Json::array();
  for (const auto& [test, remarks] : cases) {
    questions.push_back(QuestionAbout(
        *test, "program", TermsOfProgram(*test, remarks, /*is_flat=*/false)));
  }
  const Json reply = AskReader({{"type", "several"},
                                {"source", file.source},
                                {"questions", std::move(questions)}},
                               file.path());
  std::vector<Standalone> programs;
  for (const Json& answer : ListField(reply, "answers"))
    programs.push_back(
        {StringField(answer, "program"), StringsField(answer, "needs")});
  return programs;
}

std::vector<std::string> ReadSmallerCases(const Case& test) {
  return StringsField(AskAbout(test, "smaller"), "sources");
}

}  // namespace tracespec::runner
