#include "conformance/language/number_text.h"

#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "conformance/language/numbers.h"
#include "conformance/language/text.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

struct SignedText {
  bool is_negative = false;
  std::string magnitude;  // In lower case.
};

SignedText SplitSign(std::string_view text) {
  constexpr std::string_view kSpace = " \t\n\r\f\v";
  if (CountCodePoints(text) != std::ssize(text)) {
    throw Unsupported("reading a number from text that is not ASCII");
  }
  const size_t first = text.find_first_not_of(kSpace);
  if (first == text.npos) return {};
  text = text.substr(first, text.find_last_not_of(kSpace) + 1 - first);
  SignedText result = {.is_negative = text[0] == '-'};
  if (text[0] == '-' || text[0] == '+') text.remove_prefix(1);
  for (const char c : text) {
    result.magnitude += std::tolower(static_cast<unsigned char>(c));
  }
  return result;
}

// False if an underscore is anywhere but between two digits.
bool RemoveUnderscores(std::string& text, bool letters_are_digits) {
  const auto is_digit = [&](char c) {
    return IsDigit(c) || (letters_are_digits && c >= 'a' && c <= 'z');
  };
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '_') continue;
    if (i == 0 || !is_digit(text[i - 1]) || !is_digit(text[i + 1]))
      return false;
  }
  std::erase(text, '_');
  return true;
}

int BaseOfPrefix(std::string_view text) {
  if (text.starts_with("0x")) return 16;
  if (text.starts_with("0o")) return 8;
  return text.starts_with("0b") ? 2 : 0;
}

}  // namespace

std::string ReprFloat(double number) {
  if (std::isnan(number)) return "nan";
  // fmt switches to an exponent at the same sizes as Python.
  std::string text = Format("{}", number);
  if (text.find_first_of(".ei") == text.npos) text += ".0";
  return text;
}

std::optional<int64_t> ParseInt(std::string_view text, int base) {
  auto [is_negative, digits] = SplitSign(text);
  if (!RemoveUnderscores(digits, /*letters_are_digits=*/true)) return {};
  const int prefix_base = BaseOfPrefix(digits);
  if (prefix_base != 0 && (base == 0 || base == prefix_base)) {
    base = prefix_base;
    digits.erase(0, 2);
  } else if (base == 0) {
    base = 10;
    if (digits[0] == '0' && digits.find_first_not_of('0') != digits.npos) {
      return {};
    }
  }
  uint64_t size = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, size, base);
  if (digits.empty() || stop != end) return {};
  const uint64_t largest =
      uint64_t{std::numeric_limits<int64_t>::max()} + (is_negative ? 1 : 0);
  if (error != std::errc() || size > largest) RefuseBigInteger();
  return static_cast<int64_t>(is_negative ? -size : size);
}

std::optional<double> ParseFloat(std::string_view text) {
  auto [is_negative, digits] = SplitSign(text);
  if (!RemoveUnderscores(digits, /*letters_are_digits=*/false)) return {};
  const bool is_decimal =
      (IsDigit(digits[0]) || digits[0] == '.') && BaseOfPrefix(digits) == 0;
  if (!is_decimal && !IsOneOf(digits, "inf infinity nan")) return {};
  char* stop = nullptr;
  const double size = std::strtod(digits.c_str(), &stop);
  if (stop != digits.data() + digits.size()) return {};
  return is_negative ? -size : size;
}

}  // namespace tracespec::language
