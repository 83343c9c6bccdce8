// When and on what a run was made.

#ifndef CONFORMANCE_RESULTS_PROVENANCE_H_
#define CONFORMANCE_RESULTS_PROVENANCE_H_

#include <string>

#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/support/json.h"

namespace tracespec::results {

// Older results have none of it: then the texts are empty, and the counts 0.
struct Provenance {
  bool is_partial() const { return chosen_cases < corpus_cases; }

  std::string date;      // In UTC, as in 2026-01-31T12:00:00Z.
  std::string platform;  // As in "Linux x86_64".
  std::string corpus_version;
  int corpus_cases = 0;  // In the run's edition.
  int chosen_cases = 0;
};

// Of a run that starts now.
Provenance ProvenanceOf(const runner::Corpus& corpus,
                        const runner::Selection& chosen);

// As fields of an object. Reading throws JsonError.
void WriteProvenance(const Provenance& provenance, runner::Json& json);
Provenance ReadProvenance(const runner::Json& json);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_PROVENANCE_H_
