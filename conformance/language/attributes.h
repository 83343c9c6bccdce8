// The attributes of a module, a class or an instance.

#ifndef CONFORMANCE_LANGUAGE_ATTRIBUTES_H_
#define CONFORMANCE_LANGUAGE_ATTRIBUTES_H_

#include <cstdint>
#include <vector>

#include "conformance/language/value.h"

namespace tracespec::language {

// A map from names to values that keeps the order of insertion.
class Attributes {
 public:
  // Null if there is none. The pointer lasts until the next Set.
  const Value* Find(Name name) const;
  void Set(Name name, Value value);
  const std::vector<Keyword>& entries() const { return entries_; }

  void VisitChildren(ChildVisitor& visit) const;
  void Clear();

 private:
  void AddToIndex(size_t position);

  std::vector<Keyword> entries_;
  // Open addressing; -1 is free. Empty while a linear search is as fast.
  std::vector<int32_t> index_;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_ATTRIBUTES_H_
