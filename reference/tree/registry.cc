#include "reference/tree/registry.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

void RejectRegisteredTwice(const Opaque& node_class) {
  Reject(Rule::kTreeRegisteredTwice,
         Format("`{}` is a pytree node already", node_class->Repr()));
}

void NodeRegistry::Register(Opaque node_class, Opaque handlers) {
  if (Find(node_class)) RejectRegisteredTwice(node_class);
  const size_t hash = node_class->Hash().value_or(0);
  entries_.emplace(hash, std::pair(std::move(node_class), std::move(handlers)));
}

Opaque NodeRegistry::Find(const Opaque& node_class) const {
  const auto [first, end] =
      entries_.equal_range(node_class->Hash().value_or(0));
  for (auto entry = first; entry != end; ++entry) {
    if (entry->second.first == node_class) return entry->second.second;
  }
  return {};
}

void CheckDataclassFields(const Opaque& node_class,
                          const std::vector<std::string>& fields,
                          const std::vector<std::string>& data_fields,
                          const std::vector<std::string>& meta_fields) {
  std::vector<std::string> listed = data_fields;
  listed.insert(listed.end(), meta_fields.begin(), meta_fields.end());
  if (std::ranges::is_permutation(listed, fields)) return;
  const auto quote = [](const std::string& name) {
    return Format("'{}'", name);
  };
  Reject(Rule::kTreeDataclassFieldsIncomplete,
         Format("the two lists must name each field of `{}` once",
                node_class->Repr()) +
             ExpectedAndGot(Join(fields, quote), Join(listed, quote)));
}

}  // namespace tracespec
