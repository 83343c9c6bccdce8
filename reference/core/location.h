// Places in the user's source, small enough to store in every equation.

#ifndef REFERENCE_CORE_LOCATION_H_
#define REFERENCE_CORE_LOCATION_H_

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

namespace internal {
inline constinit thread_local Location current_location;
}  // namespace internal

// Where the user's program is on this thread. The evaluator keeps it up to date
// line by line; in C++ it is the call site of the innermost transform.
inline Location CurrentLocation() { return internal::current_location; }
inline void SetCurrentLocation(Location location) {
  internal::current_location = location;
}

// Sets the current location, if it is known, and restores it on any exit.
class LocationScope {
 public:
  explicit LocationScope(Location location) : previous_(CurrentLocation()) {
    if (location.is_known()) SetCurrentLocation(location);
  }
  LocationScope(const LocationScope&) = delete;
  LocationScope& operator=(const LocationScope&) = delete;
  ~LocationScope() { SetCurrentLocation(previous_); }

 private:
  Location previous_;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_LOCATION_H_
