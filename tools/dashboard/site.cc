#include "tools/dashboard/site.h"

#include <nlohmann/json.hpp>

#include "conformance/explain/rules_json.h"
#include "reference/base/format.h"
#include "tools/dashboard/badges.h"
#include "tools/dashboard/data.h"

namespace tracespec::dashboard {

std::string AsScript(const runner::Json& json) {
  return Format("JSON.parse({})", runner::DumpLine(runner::DumpLine(json)));
}

runner::Files Site(const Inputs& inputs, const runner::Corpus& corpus) {
  Programs programs = ProgramsOf(inputs, corpus);
  runner::Json data = ConformanceData(inputs, corpus, programs);
  data.update(HistoryData(inputs));
  data.update(RuleData(inputs, corpus));
  data.update(BenchmarkData(inputs));
  runner::Files files = StaticFiles();
  files.merge(programs.scripts);
  files["rules.json"] = runner::RulesAsJson(data["rules"]);
  files["data.js"] = Format("const DATA = {};\n", AsScript(data));
  for (size_t i = 0; const std::string& path : BadgePaths(inputs))
    files[path] = Badge(inputs.implementations[i++]);
  return files;
}

}  // namespace tracespec::dashboard
