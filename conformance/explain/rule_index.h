// Finds the rule behind an error message, in any implementation's words.

#ifndef CONFORMANCE_EXPLAIN_RULE_INDEX_H_
#define CONFORMANCE_EXPLAIN_RULE_INDEX_H_

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/runner/corpus/corpus.h"

namespace tracespec::runner {

class RuleIndex {
 public:
  using Weights = std::map<std::string, double>;
  // Messages that are known to belong to a rule, besides the corpus's
  // snapshots.
  using Messages = std::multimap<const RuleInfo*, std::string>;

  // A message fits a cue if it has each of its phrases.
  using Cue = std::vector<std::vector<std::string>>;

  // A message that fits no cue must overlap a rule's words by this much. The
  // dashboard scores as Search does.
  static constexpr double kLeastOverlap = 0.45;

  struct Entry {
    Weights words;  // Rare words weigh more. Their squares add up to 1.
    std::vector<Cue> cues;
  };
  struct Match {
    const RuleInfo* rule;
    double score;
  };

  explicit RuleIndex(const Corpus& corpus, const Messages& messages = {});

  // The best first: by the longest cue that fits, and then by the overlap. A
  // message that has a rule's id gets that rule alone.
  std::vector<Match> Search(std::string_view message) const;
  // The few whose texts are most like the rule's.
  std::vector<const RuleInfo*> Related(const RuleInfo& rule) const;
  const Entry& EntryOf(const RuleInfo& rule) const {
    return entries_.at(&rule);
  }

 private:
  std::map<const RuleInfo*, Entry> entries_;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_EXPLAIN_RULE_INDEX_H_
