#include "conformance/bindings/element_text.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "reference/core/format.h"

namespace tracespec::bindings {
namespace {

constexpr int kMaxDecimals = 8;

double RoundedTo(DType dtype, double value) {
  double storage = 0;
  Scalar(value).Store(dtype, &storage);
  return Scalar::Load(dtype, &storage).real();
}

// The fewest digits after the first that tell `value` from its neighbours.
int ShortestPrecision(double value, DType dtype) {
  int precision = 0;
  while (
      RoundedTo(dtype, std::strtod(Format("{:.{}e}", value, precision).c_str(),
                                   nullptr)) != value)
    ++precision;
  return precision;
}

// A finite number, cut at its point.
struct Digits {
  Digits(double value, DType dtype, bool scientific, int max_decimals) {
    const int shortest = ShortestPrecision(value, dtype);
    std::string text = Format("{:#.{}e}", value, shortest);
    if (scientific) {
      text = Format("{:#.{}e}", value, std::min(shortest, max_decimals));
      exponent = text.substr(text.find('e'));
      text.resize(text.find('e'));
    } else {
      const int decimals =
          shortest - std::stoi(text.substr(text.find('e') + 1));
      text = Format("{:#.{}f}",
                    decimals < 0 ? std::strtod(text.c_str(), nullptr) : value,
                    std::clamp(decimals, 0, max_decimals));
    }
    whole = text.substr(0, text.find('.'));
    fraction = text.substr(whole.size() + 1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
  }

  std::string whole, fraction, exponent;
};

std::string NotFinite(double value) {
  return std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
}

std::string Signed(const std::string& text) {
  return text[0] == '-' ? text : "+" + text;
}

// From here on a float has too few digits for positional notation.
double LargestPositional(DType dtype, double for_float64) {
  return dtype == DType::kFloat64   ? for_float64
         : dtype == DType::kFloat16 ? 1e3
                                    : 1e6;
}

std::string RealText(double value, DType dtype, bool keep_point) {
  if (!std::isfinite(value)) return NotFinite(value);
  const bool scientific =
      value != 0 && (std::abs(value) < 1e-4 ||
                     std::abs(value) >= LargestPositional(dtype, 1e16));
  const Digits digits(value, dtype, scientific, /*max_decimals=*/32);
  if (!digits.fraction.empty())
    return Format("{}.{}{}", digits.whole, digits.fraction, digits.exponent);
  return digits.whole + (scientific ? digits.exponent : keep_point ? ".0" : "");
}

bool NeedsScientific(const std::vector<double>& values, DType dtype) {
  double smallest = INFINITY, largest = 0;
  for (const double value : values) {
    if (!std::isfinite(value) || value == 0) continue;
    smallest = std::min(smallest, std::abs(value));
    largest = std::max(largest, std::abs(value));
  }
  return largest >= LargestPositional(dtype, 1e8) ||
         smallest < RoundedTo(dtype, 1e-4) ||
         RoundedTo(dtype, largest / smallest) > 1000;
}

void PadLeft(std::vector<std::string>& words, size_t width = 0) {
  for (const std::string& word : words) width = std::max(width, word.size());
  for (std::string& word : words) word.insert(0, width - word.size(), ' ');
}

std::vector<std::string> AlignedReals(const std::vector<double>& values,
                                      DType dtype, bool with_sign) {
  const bool scientific = NeedsScientific(values, dtype);
  size_t decimals = 0, exponent_width = 0;
  for (const double value : values) {
    if (!std::isfinite(value)) continue;
    const Digits digits(value, dtype, scientific, kMaxDecimals);
    decimals = std::max(decimals, digits.fraction.size());
    exponent_width = std::max(exponent_width, digits.exponent.size());
  }
  std::vector<std::string> words;
  for (const double value : values) {
    std::string word = NotFinite(value);
    if (std::isfinite(value) && scientific) {
      word = Format("{:#.{}e}", value, decimals);
      word.insert(word.find('e') + 2,
                  exponent_width - (word.size() - word.find('e')), '0');
    } else if (std::isfinite(value)) {
      const Digits digits(value, dtype, scientific, kMaxDecimals);
      word = Format("{}.{:<{}}", digits.whole, digits.fraction, decimals);
    }
    words.push_back(with_sign ? Signed(word) : word);
  }
  PadLeft(words);
  return words;
}

}  // namespace

std::string ScalarText(const Scalar& number, DType dtype) {
  if (dtype == DType::kFloat0) return "(b'',)";
  if (dtype == DType::kBfloat16) return Format("{:g}", number.real());
  if (IsFloating(dtype))
    return RealText(number.real(), dtype, /*keep_point=*/true);
  if (!IsComplex(dtype)) return number.ToString();
  const std::string imag =
      RealText(number.imag(), RealPartOf(dtype), /*keep_point=*/false);
  if (number.real() == 0 && !std::signbit(number.real())) return imag + "j";
  return Format(
      "({}{}j)",
      RealText(number.real(), RealPartOf(dtype), /*keep_point=*/false),
      Signed(imag));
}

std::vector<std::string> AlignedElements(const std::vector<Scalar>& numbers,
                                         DType dtype, bool is_scalar) {
  std::vector<std::string> words;
  if (!IsInexact(dtype) || dtype == DType::kBfloat16) {
    for (const Scalar& number : numbers)
      words.push_back(ScalarText(number, dtype));
    if (dtype != DType::kBfloat16)
      PadLeft(words,
              dtype == DType::kBool && !is_scalar ? sizeof("False") - 1 : 0);
    return words;
  }
  std::vector<double> reals, imags;
  for (const Scalar& number : numbers) {
    reals.push_back(number.real());
    imags.push_back(number.imag());
  }
  words = AlignedReals(reals, RealPartOf(dtype), /*with_sign=*/false);
  if (!IsComplex(dtype)) return words;
  std::vector<std::string> tails =
      AlignedReals(imags, RealPartOf(dtype), /*with_sign=*/true);
  for (size_t i = 0; i < words.size(); ++i)
    words[i] += tails[i].insert(tails[i].find_last_not_of(' ') + 1, "j");
  return words;
}

}  // namespace tracespec::bindings
