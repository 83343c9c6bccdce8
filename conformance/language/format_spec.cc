#include "conformance/language/format_spec.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "conformance/language/number_text.h"
#include "conformance/language/text.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

constexpr int kMaxWidth = 1'000'000;

// A character that is left out is 0.
struct Spec {
  std::string_view fill = " ";
  char align = 0;
  char sign = 0;
  bool drops_sign_of_zero = false;
  bool is_alternate = false;
  bool pads_with_zeros = false;
  int width = 0;
  char grouping = 0;
  int precision = -1;
  char type = 0;
};

bool IsAnyOf(char c, std::string_view options) {
  return options.find(c) != options.npos;
}

char TakeAnyOf(std::string_view& text, std::string_view options) {
  if (text.empty() || !IsAnyOf(text[0], options)) return 0;
  const char taken = text[0];
  text.remove_prefix(1);
  return taken;
}

int TakeNumber(std::string_view& text) {
  int number = 0;
  while (const char digit = TakeAnyOf(text, "0123456789")) {
    number = 10 * number + (digit - '0');
    if (number <= kMaxWidth) continue;
    throw Unsupported(Format("a width or precision above {}", kMaxWidth));
  }
  return number;
}

Spec ParseSpec(std::string_view whole, std::string_view type_name,
               std::string_view allowed_types) {
  Spec spec;
  std::string_view text = whole;
  const size_t fill_size = PrefixOf(text, 1).size();
  const bool has_fill =
      text.size() > fill_size && IsAnyOf(text[fill_size], "<>^=");
  if (has_fill) {
    spec.fill = text.substr(0, fill_size);
    text.remove_prefix(fill_size);
  }
  spec.align = TakeAnyOf(text, "<>^=");
  spec.sign = TakeAnyOf(text, "+- ");
  spec.drops_sign_of_zero = TakeAnyOf(text, "z");
  spec.is_alternate = TakeAnyOf(text, "#");
  spec.pads_with_zeros = !has_fill && TakeAnyOf(text, "0");
  if (spec.pads_with_zeros) spec.fill = "0";
  spec.width = TakeNumber(text);
  spec.grouping = TakeAnyOf(text, ",_");
  if (TakeAnyOf(text, ".")) {
    if (text.empty() || !IsDigit(text[0])) {
      throw ValueError("Format specifier missing precision");
    }
    spec.precision = TakeNumber(text);
  }
  if (text == "n" || text == "c") {
    throw Unsupported(Format("the format code '{}'", text));
  }
  if (text.size() > 1) {
    throw ValueError(
        Format("Invalid format specifier '{}' for object of type '{}'", whole,
               type_name));
  }
  spec.type = TakeAnyOf(text, allowed_types);
  if (!text.empty()) {
    throw ValueError(Format("Unknown format code '{}' for object of type '{}'",
                            text, type_name));
  }
  return spec;
}

std::string Pad(std::string_view sign, std::string_view body, const Spec& spec,
                char default_align) {
  const int64_t missing = std::max<int64_t>(
      0, spec.width - std::ssize(sign) - CountCodePoints(body));
  const char align = spec.align ? spec.align : default_align;
  const int64_t before = align == '<'   ? 0
                         : align == '^' ? missing / 2
                                        : missing;
  std::string text;
  for (int64_t i = 0; i < before; ++i) text += spec.fill;
  text.insert(align == '=' ? 0 : text.size(), sign);
  text += body;
  for (int64_t i = before; i < missing; ++i) text += spec.fill;
  return text;
}

// Separates groups of digits, and adds zeros up to `min_width`.
std::string Group(std::string_view digits, char separator, int size,
                  int64_t min_width) {
  std::string text;
  for (int64_t i = 0; i < std::ssize(digits) || std::ssize(text) < min_width;
       ++i) {
    if (i > 0 && i % size == 0) text += separator;
    text += i < std::ssize(digits) ? digits[digits.size() - 1 - i] : '0';
  }
  return {text.rbegin(), text.rend()};
}

// `prefix` is a 0x or the like; `tail` is whatever follows the whole digits.
std::string LayOut(bool is_negative, std::string_view prefix,
                   std::string_view digits, std::string_view tail,
                   const Spec& spec) {
  std::string sign;
  if (is_negative || IsAnyOf(spec.sign, "+ ")) {
    sign += is_negative ? '-' : spec.sign;
  }
  sign += prefix;
  const char default_align = spec.pads_with_zeros ? '=' : '>';
  std::string body(digits);
  if (spec.grouping && !digits.empty()) {
    const bool groups_padding =
        spec.fill == "0" && (spec.align ? spec.align : default_align) == '=';
    body = Group(
        digits, spec.grouping, IsAnyOf(spec.type, "boxX") ? 4 : 3,
        groups_padding ? spec.width - std::ssize(sign) - std::ssize(tail) : 0);
  }
  body += tail;
  if (IsAnyOf(spec.type, "EFGX")) {
    for (char& c : sign) c = std::toupper(c);
    for (char& c : body) c = std::toupper(c);
  }
  return Pad(sign, body, spec, default_align);
}

// 'g', and no type with a precision, which differs in keeping a ".0".
std::string GeneralDigits(double size, const Spec& spec, int precision) {
  const bool keeps_point = spec.type == 0;
  std::string text = Format("{:.{}e}", size, precision - 1);
  std::string exponent = text.substr(text.find('e'));
  const int power = std::stoi(exponent.substr(1));
  text.resize(text.size() - exponent.size());
  if (power >= -4 && power < precision - (keeps_point ? 1 : 0)) {
    text = Format("{:.{}f}", size, precision - 1 - power);
    exponent.clear();
  }
  if (!spec.is_alternate && text.find('.') != text.npos) {
    text.resize(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text += keeps_point && exponent.empty() ? "0" : "";
    if (text.ends_with('.')) text.pop_back();
  }
  return text + exponent;
}

std::string FloatDigits(double size, const Spec& spec) {
  if (!std::isfinite(size)) return ReprFloat(size);
  const int precision = spec.precision < 0 ? 6 : spec.precision;
  std::string text;
  if (IsAnyOf(spec.type, "fF%")) {
    text = Format("{:.{}f}", size, precision);
  } else if (IsAnyOf(spec.type, "eE")) {
    text = Format("{:.{}e}", size, precision);
  } else if (spec.type == 0 && spec.precision < 0) {
    text = ReprFloat(size);
  } else {
    text = GeneralDigits(size, spec, std::max(precision, 1));
  }
  if (spec.is_alternate && text.find('.') == text.npos) {
    text.insert(std::min(text.find('e'), text.size()), 1, '.');
  }
  return text;
}

std::string LayOutFloat(double number, const Spec& spec) {
  const bool is_percentage = spec.type == '%';
  std::string text =
      FloatDigits(std::abs(number) * (is_percentage ? 100 : 1), spec);
  const bool shows_zero = text.find_first_of("123456789n") == text.npos;
  const bool is_negative = std::signbit(number) && !std::isnan(number) &&
                           !(spec.drops_sign_of_zero && shows_zero);
  if (is_percentage) text += '%';
  const size_t whole =
      std::min(text.find_first_not_of("0123456789"), text.size());
  return LayOut(is_negative, "", text.substr(0, whole), text.substr(whole),
                spec);
}

void Forbid(bool is_present, std::string_view option, std::string_view kind) {
  if (!is_present) return;
  throw ValueError(
      Format("{} not allowed in {} format specifier", option, kind));
}

}  // namespace

std::string FormatInt(int64_t number, std::string_view spec_text) {
  const Spec spec = ParseSpec(spec_text, "int", "bdoxXeEfFgG%");
  if (IsAnyOf(spec.type, "eEfFgG%")) return LayOutFloat(number, spec);
  const int base = spec.type == 'b'           ? 2
                   : spec.type == 'o'         ? 8
                   : IsAnyOf(spec.type, "xX") ? 16
                                              : 10;
  Forbid(spec.precision >= 0, "Precision", "integer");
  Forbid(spec.drops_sign_of_zero, "Negative zero coercion (z)", "integer");
  if (spec.grouping == ',' && base != 10) {
    throw ValueError(Format("Cannot specify ',' with '{}'.", spec.type));
  }
  char digits[64];
  const uint64_t size = number < 0 ? -static_cast<uint64_t>(number) : number;
  const char* const end =
      std::to_chars(digits, std::end(digits), size, base).ptr;
  const std::string prefix =
      spec.is_alternate && base != 10 ? Format("0{}", spec.type) : "";
  return LayOut(number < 0, prefix, {digits, end}, "", spec);
}

std::string FormatFloat(double number, std::string_view spec) {
  return LayOutFloat(number, ParseSpec(spec, "float", "eEfFgG%"));
}

std::string FormatComplex(std::complex<double> number,
                          std::string_view spec_text) {
  const Spec spec = ParseSpec(spec_text, "complex", "eEfFgG");
  Forbid(spec.fill == "0", "Zero padding is", "complex");
  Forbid(spec.align == '=', "'=' alignment flag is", "complex");
  if (spec.type == 0) {
    throw Unsupported("a format spec without a type for a complex number");
  }
  Spec part = spec;
  part.width = 0;
  std::string text = LayOutFloat(number.real(), part);
  part.sign = '+';
  text += LayOutFloat(number.imag(), part);
  return Pad("", text + "j", spec, '>');
}

std::string FormatText(std::string_view text, std::string_view spec_text) {
  const Spec spec = ParseSpec(spec_text, "str", "s");
  Forbid(spec.sign, "Sign", "string");
  Forbid(spec.drops_sign_of_zero, "Negative zero coercion (z)", "string");
  Forbid(spec.is_alternate, "Alternate form (#)", "string");
  Forbid(spec.align == '=', "'=' alignment", "string");
  if (spec.grouping) {
    throw ValueError(Format("Cannot specify '{}' with 's'.", spec.grouping));
  }
  if (spec.precision >= 0) text = PrefixOf(text, spec.precision);
  return Pad("", text, spec, '<');
}

}  // namespace tracespec::language
