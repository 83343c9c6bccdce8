#include "tools/dashboard/programs.h"

#include <nlohmann/json.hpp>
#include <set>

#include "conformance/explain/excerpt.h"
#include "conformance/runner/corpus/reader.h"
#include "reference/base/format.h"
#include "tools/dashboard/data.h"

namespace tracespec::dashboard {

Programs ProgramsOf(const Inputs& inputs, const runner::Corpus& corpus) {
  std::set<std::string_view> shown;
  for (const results::Results& results : inputs.implementations) {
    for (const results::Entry& entry : results.cases) shown.insert(entry.id);
  }
  std::map<std::string, std::vector<runner::ProgramRequest>> by_file;
  for (const runner::Case* test : corpus.cases_of_all_editions()) {
    if (test->mistake.empty() && shown.contains(test->id()))
      by_file[test->file->stem].push_back(
          {test, ExpectedOutcome(corpus, *test)});
  }
  Programs programs;
  for (const auto& [stem, requests] : by_file) {
    const std::string script =
        Format("programs/{}.js", programs.scripts.size());
    runner::Json texts = runner::Json::object();
    for (size_t i = 0; runner::Standalone& program : ReadPrograms(requests)) {
      const std::string id = requests[i++].test->id();
      texts[id] = std::move(program.text);
      programs.by_id[id] = {script, std::move(program.needs)};
    }
    programs.scripts[script] = Format("addPrograms({});\n", AsScript(texts));
  }
  return programs;
}

}  // namespace tracespec::dashboard
