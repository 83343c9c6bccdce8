#include "conformance/explain/edition_changes.h"

#include <algorithm>
#include <functional>
#include <map>

#include "conformance/explain/explain.h"
#include "conformance/runner/grading/oracle.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// A row for each file. A function whose cases are all chosen stands for them.
std::string TableOfCases(std::string_view title, const Corpus& corpus,
                         const std::function<bool(const Case&)>& is_chosen) {
  std::map<std::string, std::vector<std::string>> by_file;
  for (const Case* test : corpus.cases_of_all_editions()) {
    if (!is_chosen(*test)) continue;
    const bool is_whole =
        std::ranges::all_of(test->file->cases, [&](const Case& other) {
          return other.function.name != test->function.name || is_chosen(other);
        });
    const std::string name =
        Format("`{}`", is_whole ? test->function.name : test->name);
    std::vector<std::string>& names = by_file[test->file->stem];
    if (names.empty() || names.back() != name) names.push_back(name);
  }
  if (by_file.empty()) return "";
  std::string text =
      Format("\n### {}\n\n| File | Cases |\n| --- | --- |\n", title);
  for (const auto& [stem, names] : by_file)
    text += Format("| {} | {} |\n", stem, Join(names, std::identity()));
  return text;
}

std::string TableOfRules(const Edition& before, const Edition& edition,
                         const Corpus& corpus) {
  std::string rows;
  for (const RuleInfo& rule : AllRules()) {
    const std::vector<const Edition*> editions = corpus.EditionsOf(rule);
    const auto now = std::ranges::count(editions, &edition);
    if (now == std::ranges::count(editions, &before)) continue;
    rows += Format("| `{}` | {} | {} |\n", rule.id, now > 0 ? "new" : "gone",
                   rule.headline);
  }
  return rows.empty()
             ? ""
             : "\n### Rules\n\n| Rule | Is | Error |\n| --- | --- | --- |\n" +
                   rows;
}

std::string ChangesIn(const Edition& before, const Edition& edition,
                      const Corpus& corpus) {
  std::string text = Format(
      "\n## From {} to {}\n\nThe goldens are from JAX {} and {}.\n\n### "
      "Switches\n\n| Switch | What it does |\n| --- | --- |\n",
      before.name, edition.name, before.release, edition.release);
  for (const SwitchInfo& each : AllSwitches()) {
    if (each.since == edition.name)
      text += Format("| `{}` | {} |\n", each.name, each.meaning);
  }
  const auto overlaid = [&](const Case& test) -> const Golden* {
    const Goldens& overlay =
        corpus.StoredGoldens(test.file->stem, OverlaySuffix(edition.name));
    const auto found = overlay.find(test.name);
    return found == overlay.end() || !test.HoldsIn(before) ? nullptr
                                                           : &found->second;
  };
  text += TableOfRules(before, edition, corpus);
  text += TableOfCases(
      "Cases with another outcome", corpus,
      [&](const Case& test) { return overlaid(test) && !overlaid(test)->jax; });
  text += TableOfCases("Deviations that JAX has mended", corpus,
                       [&](const Case& test) {
                         return overlaid(test) && IsMended(*overlaid(test));
                       });
  text += TableOfCases(
      "Cases that JAX gets wrong in another way, or that break a strict rule "
      "with another outcome",
      corpus, [&](const Case& test) {
        return overlaid(test) && overlaid(test)->jax &&
               !IsMended(*overlaid(test));
      });
  text += TableOfCases("Cases that hold no longer", corpus,
                       [&](const Case& test) { return test.until == &before; });
  return text + TableOfCases("New cases", corpus, [&](const Case& test) {
           return test.since == &edition;
         });
}

}  // namespace

std::string EditionChangesAsMarkdown(const Corpus& corpus) {
  std::string text =
      "# What changed between editions\n\n`tracespec editions` writes this "
      "page from the reference's switches and the corpus.\n"
      "[editions.md](editions.md) says how to choose an edition.\n";
  for (size_t i = 1; i < AllEditions().size(); ++i)
    text += ChangesIn(AllEditions()[i - 1], AllEditions()[i], corpus);
  return text;
}

}  // namespace tracespec::runner
