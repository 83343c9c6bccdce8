// Room among a cond's results for the values that only one branch returns.

#ifndef REFERENCE_CONTROL_RESULT_SLOTS_H_
#define REFERENCE_CONTROL_RESULT_SLOTS_H_

#include <unordered_map>
#include <vector>

#include "reference/core/array.h"

namespace tracespec {

class ResultSlots {
 public:
  // Finds a slot for each of the next branch's values. One that `reuses` takes
  // those of earlier branches, so that their number need not grow with each.
  void AddBranch(const Types& values, bool reuses);

  const Types& types() const { return types_; }
  // A value for every slot: the branch's `own`, and zeros for the rest.
  Arrays Fill(size_t branch, ArraySpan own) const;
  // The way back.
  Arrays Pick(size_t branch, ArraySpan all) const;

 private:
  struct HashOfType {
    size_t operator()(const Type& type) const { return type->Hash(); }
  };

  Types types_;
  std::unordered_map<Type, std::vector<size_t>, HashOfType> slots_of_type_;
  std::vector<std::vector<size_t>> slots_of_branch_;
};

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_RESULT_SLOTS_H_
