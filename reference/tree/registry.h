// Classes that are registered as pytree nodes while a program runs. C++ structs
// are registered at compile time instead: see convert.h.

#ifndef REFERENCE_TREE_REGISTRY_H_
#define REFERENCE_TREE_REGISTRY_H_

#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "reference/core/opaque.h"

namespace tracespec {

class NodeRegistry {
 public:
  // `handlers` says how to take an instance apart and put it together; only the
  // caller looks inside it. Throws if the class is registered already.
  void Register(Opaque node_class, Opaque handlers);
  // Empty if the class is not registered.
  Opaque Find(const Opaque& node_class) const;

 private:
  // By the hash of the class.
  std::unordered_multimap<size_t, std::pair<Opaque, Opaque>> entries_;
};

// For a class that is a node without being registered here.
[[noreturn]] void RejectRegisteredTwice(const Opaque& node_class);

// Throws unless the two lists together name each of `fields` and nothing else.
void CheckDataclassFields(const Opaque& node_class,
                          const std::vector<std::string>& fields,
                          const std::vector<std::string>& data_fields,
                          const std::vector<std::string>& meta_fields);

}  // namespace tracespec

#endif  // REFERENCE_TREE_REGISTRY_H_
