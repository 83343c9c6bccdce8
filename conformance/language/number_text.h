// Numbers to and from text, as Python writes and reads them.

#ifndef CONFORMANCE_LANGUAGE_NUMBER_TEXT_H_
#define CONFORMANCE_LANGUAGE_NUMBER_TEXT_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tracespec::language {

// The shortest text that reads back as the same float.
std::string ReprFloat(double number);

// As int() and float(), with nothing for malformed text. Base 0 reads a
// literal.
std::optional<int64_t> ParseInt(std::string_view text, int base);
std::optional<double> ParseFloat(std::string_view text);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_NUMBER_TEXT_H_
