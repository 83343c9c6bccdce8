#include "conformance/results/provenance.h"

#include <sys/utsname.h>

#include <ctime>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

namespace tracespec::results {

Provenance ProvenanceOf(const runner::Corpus& corpus,
                        const runner::Selection& chosen) {
  utsname system{};
  uname(&system);
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  std::ostringstream date;
  date << std::put_time(gmtime_r(&now, &utc), "%FT%TZ");
  return {date.str(), std::string(system.sysname) + " " + system.machine,
          corpus.Version(), static_cast<int>(corpus.cases().size()),
          static_cast<int>(chosen.size())};
}

void WriteProvenance(const Provenance& provenance, runner::Json& json) {
  if (provenance.date.empty()) return;
  json["date"] = provenance.date;
  json["platform"] = provenance.platform;
  json["corpus"] = {{"version", provenance.corpus_version},
                    {"cases", provenance.corpus_cases},
                    {"chosen", provenance.chosen_cases}};
}

Provenance ReadProvenance(const runner::Json& json) {
  if (!json.contains("date")) return {};
  const runner::Json& corpus = runner::Field(json, "corpus");
  return {runner::StringField(json, "date"),
          runner::StringField(json, "platform"),
          runner::StringField(corpus, "version"),
          runner::IntegerField(corpus, "cases"),
          runner::IntegerField(corpus, "chosen")};
}

}  // namespace tracespec::results
