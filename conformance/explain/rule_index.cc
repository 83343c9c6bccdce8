#include "conformance/explain/rule_index.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <functional>
#include <iterator>
#include <ranges>

#include "conformance/explain/rule_cues.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// In lower case. A word starts with a letter or an underscore.
std::vector<std::string> WordsOf(std::string_view text) {
  std::vector<std::string> words(1);
  for (const unsigned char c : text) {
    if (c < 0x80 && (std::isalpha(c) || c == '_' ||
                     (std::isdigit(c) && !words.back().empty()))) {
      words.back() += static_cast<char>(std::tolower(c));
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::vector<RuleIndex::Cue> ParseCues(std::string_view text) {
  std::vector<RuleIndex::Cue> cues;
  for (const auto alternative : std::views::split(text, '|')) {
    RuleIndex::Cue& cue = cues.emplace_back();
    for (const auto phrase : std::views::split(alternative, '+'))
      cue.push_back(WordsOf({phrase.begin(), phrase.end()}));
  }
  return cues;
}

// The number of words in the longest cue that fits, or 0.
size_t LongestFit(const std::vector<RuleIndex::Cue>& cues,
                  const std::vector<std::string>& words) {
  size_t longest = 0;
  for (const RuleIndex::Cue& cue : cues) {
    const bool fits = std::ranges::all_of(cue, [&](const auto& phrase) {
      return !std::ranges::search(words, phrase).empty();
    });
    if (fits)
      longest = std::max<size_t>(longest,
                                 std::ranges::distance(cue | std::views::join));
  }
  return longest;
}

// The frames of a pasted traceback quote the user's code, which would mislead.
std::string WithoutFrames(std::string_view message) {
  std::string rest;
  bool is_in_frames = false;
  for (const std::string_view line : SplitLines(message)) {
    is_in_frames = line.starts_with("Traceback (") ||
                   (is_in_frames && line.starts_with(' '));
    if (!is_in_frames) rest += Format("{}\n", line);
  }
  return rest;
}

double Overlap(const RuleIndex::Weights& one, const RuleIndex::Weights& other) {
  double sum = 0;
  for (const auto& [word, weight] : one) {
    if (const auto found = other.find(word); found != other.end())
      sum += weight * found->second;
  }
  return sum;
}

std::vector<RuleIndex::Match> BestFirst(std::vector<RuleIndex::Match> matches) {
  std::ranges::stable_sort(matches, std::greater(), &RuleIndex::Match::score);
  return matches;
}

}  // namespace

RuleIndex::RuleIndex(const Corpus& corpus, const Messages& messages) {
  const auto add = [&](const RuleInfo& rule, std::string_view text,
                       double weight) {
    for (const std::string& word : WordsOf(text)) {
      double& known = entries_[&rule].words[word];
      known = std::max(known, weight);
    }
  };
  for (const RuleInfo& rule : AllRules()) {
    add(rule, Format("{} {} {}", rule.id, rule.headline, rule.error_class), 2);
    add(rule, Format("{} {}", rule.explanation, rule.fix), 1);
  }
  for (const Case* test : corpus.cases_of_all_editions()) {
    const Snapshots& snapshots = corpus.SnapshotsOf(test->file->stem);
    if (test->rule && snapshots.contains(test->name))
      add(*test->rule, snapshots.at(test->name), 0.5);
  }
  for (const auto& [rule, message] : messages) {
    add(*rule, WithoutFrames(message), 2);
    // Its first words are a cue, which also fits with other details after them.
    constexpr size_t kCueWords = 4;
    std::vector<std::string> start = WordsOf(WithoutFrames(message));
    if (start.size() < kCueWords) continue;
    start.resize(kCueWords);
    std::vector<Cue>& cues = entries_[rule].cues;
    if (std::ranges::count(cues, Cue{start}) == 0) cues.push_back({start});
  }

  std::map<std::string, int> rules_with;
  for (const auto& [rule, entry] : entries_) {
    for (const auto& [word, weight] : entry.words) ++rules_with[word];
  }
  const auto rarity = [&](const std::string& word) {
    return std::log(1.0 * entries_.size() / std::max(rules_with[word], 1));
  };
  for (auto& [rule, entry] : entries_) {
    for (auto& [word, weight] : entry.words) weight *= rarity(word);
    const double length = std::sqrt(Overlap(entry.words, entry.words));
    for (auto& [word, weight] : entry.words) weight /= length;
    std::ranges::move(ParseCues(CuesOf(*rule)), std::back_inserter(entry.cues));
    entry.cues.push_back({WordsOf(rule->headline)});
  }
}

std::vector<RuleIndex::Match> RuleIndex::Search(
    std::string_view message) const {
  const std::vector<std::string> words = WordsOf(WithoutFrames(message));
  Weights distinct;
  for (const std::string& word : words) distinct[word] = 1;
  for (auto& [word, weight] : distinct) weight /= std::sqrt(distinct.size());

  std::vector<Match> matches;
  for (const auto& [rule, entry] : entries_) {
    if (message.find(Format("[{}]", rule->id)) != message.npos)
      return {{rule, 1}};
    const double score = static_cast<double>(LongestFit(entry.cues, words)) +
                         Overlap(distinct, entry.words);
    if (score >= kLeastOverlap) matches.push_back({rule, score});
  }
  return BestFirst(std::move(matches));
}

std::vector<const RuleInfo*> RuleIndex::Related(const RuleInfo& rule) const {
  constexpr size_t kMost = 4;
  constexpr double kAreaBonus = 0.05;
  std::vector<Match> matches;
  for (const auto& [other, entry] : entries_) {
    if (other != &rule)
      matches.push_back({other, Overlap(EntryOf(rule).words, entry.words) +
                                    (other->area == rule.area) * kAreaBonus});
  }
  std::vector<const RuleInfo*> related;
  for (const Match& match : BestFirst(std::move(matches))) {
    if (related.size() < kMost) related.push_back(match.rule);
  }
  return related;
}

}  // namespace tracespec::runner
