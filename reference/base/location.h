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

using LocationFinder = Location (*)();

namespace internal {
inline constinit thread_local Location current_location;
inline constinit thread_local LocationFinder location_finder = nullptr;
}  // namespace internal

// Where the user's program is on this thread. In C++ it is the call site of the
// innermost transform, and in Python the line that called the reference.
inline Location CurrentLocation() {
  if (internal::location_finder) [[unlikely]] {
    const LocationFinder find =
        std::exchange(internal::location_finder, nullptr);
    internal::current_location = find();
  }
  return internal::current_location;
}

// For a host language, whose stack costs time to read: `find` is called only if
// something asks for the current location meanwhile.
class DeferredLocationScope {
 public:
  explicit DeferredLocationScope(LocationFinder find)
      : previous_finder_(std::exchange(internal::location_finder, find)) {}
  DeferredLocationScope(const DeferredLocationScope&) = delete;
  DeferredLocationScope& operator=(const DeferredLocationScope&) = delete;
  ~DeferredLocationScope() {
    internal::location_finder = previous_finder_;
    internal::current_location = previous_;
  }

 private:
  LocationFinder previous_finder_;
  Location previous_ = internal::current_location;
};

// Sets the current location, if it is known, and restores it on any exit.
class LocationScope {
 public:
  explicit LocationScope(Location location) : previous_(CurrentLocation()) {
    if (location.is_known()) internal::current_location = location;
  }
  LocationScope(const LocationScope&) = delete;
  LocationScope& operator=(const LocationScope&) = delete;
  ~LocationScope() { internal::current_location = previous_; }

 private:
  Location previous_;
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_LOCATION_H_
