// Identifiers, interned so that comparing two is comparing pointers.

#ifndef CONFORMANCE_LANGUAGE_NAME_H_
#define CONFORMANCE_LANGUAGE_NAME_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tracespec::language {

// Making a Name from text takes a lock and a lookup: hot code keeps a static.
class Name {
 public:
  Name() : Name("") {}
  Name(std::string_view text);
  Name(const char* text) : Name(std::string_view(text)) {}
  Name(const std::string& text) : Name(std::string_view(text)) {}

  const std::string& text() const { return *text_; }
  size_t hash() const {
    return (reinterpret_cast<uintptr_t>(text_) * 0x9e3779b97f4a7c15) >> 32;
  }
  // Whether it looks like `__this__`.
  bool is_special() const;

  bool operator==(const Name&) const = default;

 private:
  const std::string* text_;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_NAME_H_
