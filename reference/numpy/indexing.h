// NumPy's indexing, and updates that return a new array.

#ifndef REFERENCE_NUMPY_INDEXING_H_
#define REFERENCE_NUMPY_INDEXING_H_

#include <concepts>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "reference/core/array.h"

namespace tracespec {

// start:stop:step
struct Slice {
  std::optional<int64_t> start;
  std::optional<int64_t> stop;
  std::optional<int64_t> step;
};
struct NewAxis {};
struct Ellipsis {};

// An array that is to be a slice's bound. Throws if it is traced.
int64_t SliceBound(const Array& bound);

// An array in an index holds integers, or is a boolean mask.
using IndexItem = std::variant<int64_t, Slice, NewAxis, Ellipsis, Array>;
using Index = std::vector<IndexItem>;

// What an index that is out of range does.
enum class IndexMode : uint8_t {
  kDefault,  // A read is clamped into range, and a write is dropped.
  kClip,     // Both are clamped.
  kFill,     // A read gives the fill value, and a write is dropped.
  kWrap,     // Only for take: the index is taken modulo the size.
};

struct IndexOptions {
  IndexMode mode = IndexMode::kDefault;
  // By default NaN, true, or the dtype's most extreme integer.
  Array fill_value;
};

// JAX's x.at[index]. For x[index], write at(x, index).get().
class at {
 public:
  at(Array x, Index index) : x_(std::move(x)), index_(std::move(index)) {}

  Array get(const IndexOptions& options = {}) const;
  Array set(const Array& values, IndexMode mode = IndexMode::kDefault) const;
  Array add(const Array& values, IndexMode mode = IndexMode::kDefault) const;
  Array subtract(const Array& values,
                 IndexMode mode = IndexMode::kDefault) const;
  Array max(const Array& values, IndexMode mode = IndexMode::kDefault) const;
  Array min(const Array& values, IndexMode mode = IndexMode::kDefault) const;
  // With an array in the index, these have a derivative in `values` only if its
  // positions are promised to differ.
  Array multiply(const Array& values, IndexMode mode = IndexMode::kDefault,
                 bool unique_indices = false) const;
  Array divide(const Array& values, IndexMode mode = IndexMode::kDefault,
               bool unique_indices = false) const;

 private:
  Array x_;
  Index index_;
};

// What x[index] = value does, since arrays are immutable.
[[noreturn]] void RejectItemAssignment(const Array& x);

// With no axis, these index the flattened array.
Array take(const Array& x, const Array& indices,
           std::optional<int64_t> axis = {},
           const IndexOptions& options = {.mode = IndexMode::kFill});
Array take_along_axis(const Array& x, const Array& indices,
                      std::optional<int64_t> axis,
                      const IndexOptions& options = {.mode = IndexMode::kFill});

// These two need the numbers of their condition, which decide the result's
// size.
Arrays nonzero(const Array& x);
Array compress(const Array& condition, const Array& x,
               std::optional<int64_t> axis = {});

namespace lax {

// A window whose start may be traced. It is moved to lie inside the array.
Array dynamic_slice(const Array& x, ArraySpan starts, const Shape& sizes);
Array dynamic_update_slice(const Array& x, const Array& update,
                           ArraySpan starts);

}  // namespace lax
}  // namespace tracespec

#endif  // REFERENCE_NUMPY_INDEXING_H_
