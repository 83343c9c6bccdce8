// What a differentiated function returned, with has_aux taken apart.

#ifndef REFERENCE_TRANSFORMS_OUTCOME_H_
#define REFERENCE_TRANSFORMS_OUTCOME_H_

#include "reference/arguments/flat_call.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/jvp.h"

namespace tracespec {

struct Outcome {
  Outcome(const Function& f, const Tree& result, bool has_aux, Rule not_pair)
      : value(f, has_aux ? Pair(f, result, not_pair)[0] : result),
        aux(has_aux ? result[1] : Tree(), aux_arrays) {}

  static Tree Pair(const Function& f, const Tree& result, Rule not_pair) {
    if (result.is_sequence() && result.size() == 2) return result;
    Reject(not_pair, Format("has_aux is set, but {} is {}", f.DescribeResult(),
                            result.Describe()));
  }

  Tree Aux(const JvpTrace& trace) const {
    return aux.Fill(trace.Unwrap(aux_arrays).primals);
  }

  FlatResult value;
  Arrays aux_arrays;
  ArrayHoles aux;
};

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_OUTCOME_H_
