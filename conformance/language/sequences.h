// What strings, tuples, lists and ranges have in common.

#ifndef CONFORMANCE_LANGUAGE_SEQUENCES_H_
#define CONFORMANCE_LANGUAGE_SEQUENCES_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/language/value.h"

namespace tracespec::language {

// These raise MemoryError past kMaxSequenceLength.
void CheckLength(int64_t length);
void Append(std::vector<Value>& items, Value item);
void Extend(std::vector<Value>& items, const Value& iterable);

// A negative index counts from the end. Raises "`what` out of range".
int64_t CheckIndex(int64_t index, int64_t length, std::string_view what);

// `sequence * count`, in either order. Absent if neither is a sequence.
Value RepeatSequence(const Value& left, const Value& right);

// "a, b, c".
std::string JoinReprs(std::span<const Value> items);

// Marks an object as being printed, so that one which contains itself ends.
class ReprScope {
 public:
  explicit ReprScope(const Object& object);
  ReprScope(const ReprScope&) = delete;
  ReprScope& operator=(const ReprScope&) = delete;
  ~ReprScope() { innermost_ = outer_; }

  bool is_recursive() const;

 private:
  static inline constinit thread_local const ReprScope* innermost_ = nullptr;

  const Object& object_;
  const ReprScope* outer_;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_SEQUENCES_H_
