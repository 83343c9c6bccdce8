#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "conformance/explain/excerpt.h"
#include "conformance/results/scores.h"
#include "reference/base/format.h"
#include "tools/dashboard/badges.h"
#include "tools/dashboard/data.h"
#include "tools/dashboard/features.h"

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
               const Programs& programs, Sources& sources) {
  Json json = {{"path", test.file->path()},
               {"line", test.function.def_line},
               {"source", sources.IndexOf(test)}};
  if (const auto own = programs.by_id.find(test.id());
      own != programs.by_id.end()) {
    json["program"] = own->second.script;
    json["features"] = FeaturesOf(own->second.needs);
  }
  if (WhyOnlyExact(test)) json["only_exact"] = true;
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

Json Described(const results::Results& results) {
  Json json = {{"series", SeriesOf(results)},
               {"terms", results.terms()},
               {"edition", results.edition},
               {"level", NameOf(results.criteria.level)},
               {"summary", ToJson(TotalScore(results))},
               {"causes", Json::array()}};
  WriteProvenance(results.provenance, json);
  for (const results::Cause& cause : results.causes)
    json["causes"].push_back(ToJson(cause));
  return json;
}

// Its verdict at the other level is kept only if it differs.
Json AnswerOf(const results::Entry& entry) {
  Json answer = ToJson(entry);
  answer.erase("levels");
  if (const auto& other = entry.at_other_level;
      other && other->status != entry.status())
    answer["other"] = {{"status", NameOf(other->status)},
                       {"reason", other->why.reason}};
  return answer;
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

Json ConformanceData(const Inputs& inputs, const runner::Corpus& corpus,
                     const Programs& programs) {
  const std::vector<std::string> titles = TitlesOf(inputs),
                                 badges = BadgePaths(inputs);
  Json implementations = Json::array();
  std::map<std::string, Json> cases;
  for (size_t i = 0; i < titles.size(); ++i) {
    const results::Results& results = inputs.implementations[i];
    implementations.push_back(Described(results));
    implementations.back().update({{"title", titles[i]}, {"badge", badges[i]}});
    for (const results::Entry& entry : results.cases) {
      Json answer = AnswerOf(entry);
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
      own->second.update(Described(*test, corpus, programs, sources));
  }
  Json listed = Json::array();
  for (auto& [id, own] : cases) listed.push_back(std::move(own));
  return {{"implementations", std::move(implementations)},
          {"features", FeatureNames()},
          {"cases", std::move(listed)},
          {"sources", sources.texts}};
}

}  // namespace tracespec::dashboard
