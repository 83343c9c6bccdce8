#include "reference/base/format.h"

#include <fmt/format.h>

namespace tracespec {

std::string FormatArguments(fmt::string_view format, fmt::format_args args) {
  return fmt::vformat(format, args);
}

std::string FormatTuple(std::span<const int64_t> items) {
  return Format("({}{})",
                Join(items, [](int64_t item) { return std::to_string(item); }),
                items.size() == 1 ? "," : "");
}

std::string CountOf(int64_t count, std::string_view noun,
                    std::string_view plural) {
  if (count == 1) return Format("1 {}", noun);
  if (plural.empty()) return Format("{} {}s", count, noun);
  return Format("{} {}", count, plural);
}

}  // namespace tracespec
