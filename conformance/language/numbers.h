// Arithmetic on bools, ints and floats, as CPython does it. An int that would
// need more than 64 bits is refused.

#ifndef CONFORMANCE_LANGUAGE_NUMBERS_H_
#define CONFORMANCE_LANGUAGE_NUMBERS_H_

#include <compare>
#include <cstdint>

#include "conformance/language/value.h"

namespace tracespec::language {

// The operands satisfy is_real(). Absent if the operator does not apply.
Value RealUnary(UnaryOp op, const Value& operand);
Value RealBinary(BinaryOp op, const Value& left, const Value& right);
// `digits` is None for round(x).
Value RoundReal(const Value& number, const Value& digits);

// Exact, even between an int and a float.
std::partial_ordering CompareReals(const Value& left, const Value& right);
bool Satisfies(CompareOp op, std::partial_ordering ordering);

int64_t Truncate(double number);
// Numbers that are equal hash alike.
int64_t HashInt(int64_t number);
int64_t HashFloat(double number);

[[noreturn]] void RefuseBigInteger();

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_NUMBERS_H_
