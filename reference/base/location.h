// Places in the user's source, small enough to store in every equation.

#ifndef REFERENCE_BASE_LOCATION_H_
#define REFERENCE_BASE_LOCATION_H_

#include <cstdint>
#include <source_location>
#include <string>
#include <string_view>
#include <utility>

namespace tracespec {

// A file and a line, as an index into a table that lasts for the process.
class Location {
 public:
  constexpr Location() = default;  // Unknown.
  Location(std::string_view file, int line);
  Location(const std::source_location& site);

  bool is_known() const { return index_ != 0; }
  std::string_view file() const;
  int line() const;
  std::string ToString() const;  // "file:line"

  bool operator==(const Location&) const = default;

 private:
  uint32_t index_ = 0;
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_LOCATION_H_
