// Text helpers for messages. They use fmt's light header, to keep builds short.

#ifndef REFERENCE_BASE_FORMAT_H_
#define REFERENCE_BASE_FORMAT_H_

#include <fmt/base.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tracespec {

std::string FormatArguments(fmt::string_view format, fmt::format_args args);

template <typename... Args>
std::string Format(fmt::format_string<Args...> format, Args&&... args) {
  return FormatArguments(format.str, fmt::make_format_args(args...));
}

// "a, b, c", where `show` turns an item into text.
template <typename Range, typename Show>
std::string Join(const Range& items, Show show,
                 std::string_view separator = ", ") {
  std::string text;
  bool first = true;
  for (const auto& item : items) {
    if (!first) text += separator;
    text += show(item);
    first = false;
  }
  return text;
}

// "(2, 3)" or "(2,)", as Python writes a tuple.
std::string FormatTuple(std::span<const int64_t> items);

// "1 argument" or "2 arguments". `plural` is for irregular nouns.
std::string CountOf(int64_t count, std::string_view noun,
                    std::string_view plural = "");

}  // namespace tracespec

#endif  // REFERENCE_BASE_FORMAT_H_
