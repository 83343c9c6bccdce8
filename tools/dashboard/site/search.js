// Finds the rule behind an error message. It scores as RuleIndex::Search does, with its weights.

const RULE_WORDS = DATA.search.entries.map((entry) => new Map(entry.words));

function wordsOf(text) {
  return (text.match(/[A-Za-z_]\w*/g) ?? []).map((word) => word.toLowerCase());
}

function withoutFrames(message) {
  return message.replace(/^Traceback \(.*(\r?\n .*)*/gm, "");
}

// The best first.
function searchRules(message) {
  const named = DATA.rules.find(
    (rule) => message.includes(`[${rule.id}]`) || message.trim() === rule.id,
  );
  if (named) return [named];
  const words = wordsOf(withoutFrames(message));
  const unique = distinct(words);
  const sentence = ` ${words.join(" ")} `;
  const fits = (cue) => cue.every((phrase) => sentence.includes(` ${phrase.join(" ")} `));
  const longestFit = (cues) => Math.max(0, ...cues.filter(fits).map((cue) => cue.flat().length));
  const overlap = (weights) =>
    unique.reduce((sum, word) => sum + (weights.get(word) ?? 0), 0) / Math.sqrt(unique.length);
  return DATA.rules
    .map((rule, i) => ({
      rule,
      score: longestFit(DATA.search.entries[i].cues) + overlap(RULE_WORDS[i]),
    }))
    .filter(({ score }) => score >= DATA.search.least_overlap)
    .sort((one, other) => other.score - one.score)
    .map(({ rule }) => rule);
}
