#include "tools/dashboard/site.h"

#include <nlohmann/json.hpp>

#include "conformance/explain/rules_json.h"
#include "reference/base/format.h"
#include "tools/dashboard/data.h"

namespace tracespec::dashboard {

runner::Files Site(const Inputs& inputs, const runner::Corpus& corpus) {
  runner::Json data = ConformanceData(inputs, corpus);
  data.update(RuleData(inputs, corpus));
  data.update(BenchmarkData(inputs));
  runner::Files files = StaticFiles();
  files["rules.json"] = runner::RulesAsJson(data["rules"]);
  // A page on disk may load a script, but not fetch JSON. As a string, the data
  // can't be taken for code.
  files["data.js"] = Format("const DATA = JSON.parse({});\n",
                            runner::DumpLine(runner::DumpLine(data)));
  return files;
}

}  // namespace tracespec::dashboard
