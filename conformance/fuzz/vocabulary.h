// What the implementations can run, so that programs keep to it.

#ifndef CONFORMANCE_FUZZ_VOCABULARY_H_
#define CONFORMANCE_FUZZ_VOCABULARY_H_

#include <map>
#include <string>
#include <vector>

#include "conformance/fuzz/term.h"
#include "conformance/runner/corpus/implementation.h"

namespace tracespec::fuzz {

// It learns by trying each form alone, since a list of names says nothing of
// options, dtypes or the methods of arrays. It serves one thread.
class Vocabulary {
 public:
  // With no implementation, or only those that claim all of JAX, it has all.
  // With `avoids_errors`, it also leaves out a form that raises when alone.
  explicit Vocabulary(std::vector<runner::Implementation*> implementations = {},
                      bool avoids_errors = false);

  // Whether none of them lacks `term` itself, whatever its parts are.
  bool Has(const Term& term);
  bool has_all() const { return partial_.empty(); }

 private:
  std::vector<runner::Implementation*> partial_;
  bool avoids_errors_;
  std::map<std::string, bool> known_;  // By form.
};

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_VOCABULARY_H_
