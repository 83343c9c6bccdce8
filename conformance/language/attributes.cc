#include "conformance/language/attributes.h"

#include <bit>
#include <utility>

namespace tracespec::language {

const Value* Attributes::Find(Name name) const {
  if (index_.empty()) {
    for (const Keyword& entry : entries_) {
      if (entry.name == name) return &entry.value;
    }
    return nullptr;
  }
  for (size_t probe = name.hash();; ++probe) {
    const int32_t position = index_[probe & (index_.size() - 1)];
    if (position < 0) return nullptr;
    if (entries_[position].name == name) return &entries_[position].value;
  }
}

void Attributes::Set(Name name, Value value) {
  constexpr size_t kMostWithoutIndex = 8;
  if (const Value* existing = Find(name)) {
    *const_cast<Value*>(existing) = std::move(value);
    return;
  }
  entries_.push_back({name, std::move(value)});
  if (entries_.size() <= kMostWithoutIndex) return;
  if (2 * entries_.size() <= index_.size()) {
    return AddToIndex(entries_.size() - 1);
  }
  index_.assign(std::bit_ceil(2 * entries_.size()), -1);
  for (size_t i = 0; i < entries_.size(); ++i) AddToIndex(i);
}

void Attributes::AddToIndex(size_t position) {
  size_t probe = entries_[position].name.hash();
  while (index_[probe & (index_.size() - 1)] >= 0) ++probe;
  index_[probe & (index_.size() - 1)] = static_cast<int32_t>(position);
}

void Attributes::VisitChildren(ChildVisitor& visit) const {
  for (const Keyword& entry : entries_) entry.value.Visit(visit);
}

void Attributes::Clear() {
  index_.clear();
  entries_.clear();
}

}  // namespace tracespec::language
