// Reading the arguments of JAX's functions that are not arrays.

#ifndef CONFORMANCE_BINDINGS_OPTIONS_H_
#define CONFORMANCE_BINDINGS_OPTIONS_H_

#include <optional>
#include <string>
#include <vector>

#include "conformance/bindings/convert.h"
#include "reference/numpy/conversion.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/reductions.h"

namespace tracespec::bindings {

// An argument that was left out counts as None.
inline bool IsGiven(const Value& value) {
  return !value.is_none() && !value.is_absent();
}

// `parameter` is for messages.
int64_t ToInteger(const Value& value, std::string_view parameter);
std::optional<int64_t> ToOptionalInteger(const Value& value,
                                         std::string_view parameter);
// None, one item, or a sequence of them.
std::vector<int64_t> ToIntegers(const Value& value, std::string_view parameter);
std::vector<std::string> ToStrings(const Value& value);

Shape ToShape(const Value& value);
Axes ToAxes(const Value& value);
AxisChoice ToAxisChoice(const Value& value);
AxisName ToAxisName(const Value& value);

// Null for None.
Array ToOptionalArray(const Value& value, std::string_view function);
Arrays ToArrays(const Value& sequence, std::string_view function);

Index ToArrayIndex(const Value& index);
IndexMode ToIndexMode(const Value& mode, IndexMode otherwise);

// For an option that is accepted only with its default.
void RefuseIfGiven(const Value& value, std::string_view option);

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_OPTIONS_H_
