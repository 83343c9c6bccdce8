// The Python functions that patterns may call. A program has only those that it
// does.

#ifndef CONFORMANCE_FUZZ_HELPERS_H_
#define CONFORMANCE_FUZZ_HELPERS_H_

#include <span>
#include <string_view>

namespace tracespec::fuzz {

struct Helper {
  std::string_view name;
  std::string_view definition;
  std::string_view imports = "";
};

std::span<const Helper> Helpers();

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_HELPERS_H_
