#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "conformance/explain/excerpt.h"
#include "conformance/results/scores.h"
#include "reference/base/format.h"
#include "tools/dashboard/data.h"

namespace tracespec::dashboard {
namespace {

using runner::Json;

// The cases of one function share their source.
class Sources {
 public:
  size_t IndexOf(const runner::Case& test) {
    const auto [entry, is_new] =
        indices_.try_emplace({test.file, test.function.name}, texts.size());
    if (is_new) texts.push_back(Excerpt(test));
    return entry->second;
  }

  std::vector<std::string> texts;

 private:
  std::map<std::pair<const runner::CaseFile*, std::string>, size_t> indices_;
};

Json Described(const runner::Case& test, const runner::Corpus& corpus,
               Sources& sources) {
  Json json = {{"path", test.file->path()},
               {"line", test.function.def_line},
               {"source", sources.IndexOf(test)}};
  if (const runner::Case* twin = test.rule ? corpus.TwinOf(test) : nullptr)
    json["twin"] = twin->id();
  const runner::Goldens& goldens = corpus.GoldensOf(test.file->stem);
  if (const auto golden = goldens.find(test.name); golden != goldens.end()) {
    if (golden->second.expected)
      json["golden"] = Describe(*golden->second.expected);
    if (golden->second.jax) json["jax"] = Describe(*golden->second.jax);
  }
  return json;
}

}  // namespace

std::vector<std::string> TitlesOf(const Inputs& inputs) {
  std::vector<std::string> titles;
  for (const results::Results& results : inputs.implementations) {
    std::string title = results.title();
    for (int copy = 2; std::ranges::count(titles, title) > 0; ++copy)
      title = Format("{} #{}", results.title(), copy);
    titles.push_back(std::move(title));
  }
  return titles;
}

Json ConformanceData(const Inputs& inputs, const runner::Corpus& corpus) {
  const std::vector<std::string> titles = TitlesOf(inputs);
  Json implementations = Json::array();
  std::map<std::string, Json> cases;
  for (size_t i = 0; i < titles.size(); ++i) {
    const results::Results& results = inputs.implementations[i];
    Json areas = Json::object();
    for (const auto& [area, score] : ScoresByArea(results))
      areas[area] = ToJson(score);
    implementations.push_back({{"title", titles[i]},
                               {"terms", results.terms()},
                               {"summary", ToJson(TotalScore(results))},
                               {"areas", std::move(areas)}});
    for (const results::Entry& entry : results.cases) {
      Json answer = ToJson(entry);
      Json& own = cases[entry.id];
      if (own.is_null()) own["answers"] = std::vector<Json>(titles.size());
      for (const char* shared :
           {"id", "rule", "kind", "fixes", "quirk", "deviation"}) {
        if (answer.contains(shared)) own[shared] = answer[shared];
        answer.erase(shared);
      }
      own["answers"][i] = std::move(answer);
    }
  }

  // Results may have cases that this corpus lacks, and lack some that it has.
  Sources sources;
  for (const runner::Case* test : corpus.cases_of_all_editions()) {
    if (const auto own = cases.find(test->id()); own != cases.end())
      own->second.update(Described(*test, corpus, sources));
  }
  Json listed = Json::array();
  for (auto& [id, own] : cases) listed.push_back(std::move(own));
  return {{"implementations", std::move(implementations)},
          {"cases", std::move(listed)},
          {"sources", sources.texts}};
}

}  // namespace tracespec::dashboard
