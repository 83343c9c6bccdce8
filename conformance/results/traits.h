// What cases have in common, for telling failures apart.

#ifndef CONFORMANCE_RESULTS_TRAITS_H_
#define CONFORMANCE_RESULTS_TRAITS_H_

#include <map>
#include <string>
#include <vector>

#include "conformance/runner/corpus/corpus.h"

namespace tracespec::results {

struct Traits {
  std::vector<std::string> needs;     // The library names that it uses.
  std::vector<std::string> labels;    // As in "outer=grad".
  std::vector<std::string> features;  // As in "x64".
  int size = 0;                       // Of its syntax tree.
  std::string
      only_exact;    // Why the level `semantics` leaves it out, if it does.
  std::string twin;  // The id of a rejected case's twin.
};

using TraitsById = std::map<std::string, Traits>;

// For the chosen cases and their twins.
TraitsById ReadTraits(const runner::Corpus& corpus,
                      const runner::Selection& selection);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_TRAITS_H_
