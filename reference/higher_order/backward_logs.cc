#include "reference/higher_order/backward_logs.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/tree/convert.h"

namespace tracespec {

void LogScope::Add(const Tree& logs) {
  for (size_t i = 0; Context().logs && i < logs.size(); ++i) {
    const Opaque& key = logs.node()->keys[i];
    auto& entries = Context().logs->entries_;
    if (std::ranges::count(entries, key, &std::pair<Opaque, Tree>::first) > 0) {
      Reject(Rule::kHiprimDuplicateLogKey,
             Format("{} is logged a second time in one backward pass",
                    key->Repr()));
    }
    entries.emplace_back(key, logs[i]);
  }
}

TreeDef LogScope::Flatten(Arrays& arrays) const {
  if (entries_.empty()) return {};
  const Tree all = logs();
  AppendArrays(
      all, Rule::kJitResultNotArray,
      [](std::string_view path) { return Format("the log at {}", path); },
      arrays);
  return TreeDef(all);
}

Opaque CondSumClass() {
  struct CondSum {};
  return NodeClassOf(typeid(CondSum));
}

Tree CondSum(const Array& index, Trees branches) {
  return Tree::Custom(CondSumClass(), {},
                      {index, Tree::List(std::move(branches))},
                      {Opaque::String("index"), Opaque::String("branches")});
}

}  // namespace tracespec
