// Picking some items from a list and putting them back, as every transform does
// with the tangents that are not zero.

#ifndef REFERENCE_INTERPRETERS_MASKS_H_
#define REFERENCE_INTERPRETERS_MASKS_H_

#include <algorithm>

#include "reference/core/composite_type.h"
#include "reference/core/primitive.h"

namespace tracespec {

inline bool Any(const Mask& mask) { return std::ranges::count(mask, true) > 0; }
inline size_t Count(const Mask& mask) { return std::ranges::count(mask, true); }

inline Mask Not(Mask mask) {
  for (bool& flag : mask) flag = !flag;
  return mask;
}

// An empty mask means that no flag is set.
inline bool IsSet(const Mask& mask, size_t i) {
  return i < mask.size() && mask[i];
}

inline Mask NonNull(ArraySpan arrays) {
  Mask mask;
  for (const Array& array : arrays) mask.push_back(!array.is_null());
  return mask;
}

inline bool AllNull(ArraySpan arrays) {
  return std::ranges::all_of(arrays, &Array::is_null);
}

// The items whose flag is set.
template <typename List>
  requires requires(List list) { list.clear(); }
List Keep(const Mask& mask, const List& items) {
  List kept;
  for (size_t i = 0; i < mask.size(); ++i) {
    if (mask[i]) kept.push_back(items[i]);
  }
  return kept;
}

inline Arrays Keep(const Mask& mask, ArraySpan arrays) {
  Arrays kept;
  for (size_t i = 0; i < mask.size(); ++i) {
    if (mask[i]) kept.push_back(arrays[i]);
  }
  return kept;
}

inline Arrays DropNulls(ArraySpan arrays) {
  Arrays kept;
  for (const Array& array : arrays) {
    if (!array.is_null()) kept.push_back(array);
  }
  return kept;
}

// The inverse of Keep. The other places are taken from `others`, or are null.
inline Arrays Merge(const Mask& mask, ArraySpan kept, ArraySpan others = {}) {
  Arrays merged;
  size_t next_kept = 0, next_other = 0;
  for (const bool is_kept : mask) {
    merged.push_back(is_kept          ? kept[next_kept++]
                     : others.empty() ? Array()
                                      : others[next_other++]);
  }
  return merged;
}

template <typename List>
List Joined(List first, const List& second) {
  for (const auto& item : second) first.push_back(item);
  return first;
}

inline Arrays Joined(ArraySpan first, ArraySpan second) {
  Arrays joined(first);
  joined.append(second);
  return joined;
}

// items[begin], ..., items[end - 1]; by default to the last.
template <typename List>
List Part(const List& items, size_t begin, size_t end = SIZE_MAX) {
  List part;
  for (size_t i = begin; i < std::min<size_t>(end, items.size()); ++i)
    part.push_back(items[i]);
  return part;
}

inline Types TangentTypes(const Types& types) {
  Types tangents;
  for (const Type& type : types) tangents.push_back(type->Tangent());
  return tangents;
}

// For the variables of a linear program.
inline Types CotangentTypes(const Types& linear) {
  Types cotangents;
  for (const Type& type : linear) cotangents.push_back(CotangentOf(type));
  return cotangents;
}

// False for integers and booleans, whose tangents carry nothing.
inline bool HasTangent(const Type& type) {
  return !type->is_array() || IsInexact(type.dtype());
}

inline Mask HaveTangents(const Types& types) {
  Mask mask;
  for (const Type& type : types) mask.push_back(HasTangent(type));
  return mask;
}

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_MASKS_H_
