#include "conformance/results/traits.h"

#include "conformance/runner/corpus/level.h"
#include "conformance/runner/corpus/reader.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

Traits TraitsOf(const runner::Case& test) {
  runner::Uses uses = ReadUses(test);
  Traits traits{.needs = std::move(uses.needs),
                .features = test.features,
                .size = uses.size,
                .only_exact = WhyOnlyExact(test).value_or("")};
  for (const auto& [parameter, label] : test.labels)
    traits.labels.push_back(Format("{}={}", parameter, label));
  return traits;
}

}  // namespace

TraitsById ReadTraits(const runner::Corpus& corpus,
                      const runner::Selection& selection) {
  TraitsById all;
  const auto add = [&](const runner::Case& test) -> Traits& {
    const auto [place, is_new] = all.try_emplace(test.id());
    if (is_new) place->second = TraitsOf(test);
    return place->second;
  };
  for (const runner::Case* test : selection) {
    Traits& traits = add(*test);
    if (const runner::Case* twin =
            test->rule ? corpus.TwinOf(*test) : nullptr) {
      traits.twin = twin->id();
      add(*twin);
    }
  }
  return all;
}

}  // namespace tracespec::results
