#include "reference/core/opaque.h"

#include <cxxabi.h>

#include <cstdlib>
#include <functional>
#include <memory>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/array.h"

namespace tracespec {
namespace {

class StringObject final : public OpaqueObject {
 public:
  explicit StringObject(std::string text) : text_(std::move(text)) {}

  std::optional<size_t> Hash() const override {
    return std::hash<std::string>()(text_);
  }
  bool Equals(const OpaqueObject& other) const override {
    return other.text() == text_;
  }
  std::optional<bool> IsLess(const OpaqueObject& other) const override {
    if (!other.text()) return std::nullopt;
    return text_ < *other.text();
  }
  std::string Repr() const override { return "'" + text_ + "'"; }
  std::string TypeName() const override { return "str"; }
  std::optional<std::string_view> text() const override { return text_; }

 private:
  std::string text_;
};

}  // namespace

std::optional<size_t> OpaqueObject::Hash() const {
  return std::hash<const void*>()(this);
}

Array OpaqueObject::ToArray() const { return {}; }

std::string NameOfClass(const std::type_info& type) {
  const std::unique_ptr<char, void (*)(void*)> demangled(
      abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), std::free);
  const std::string full = demangled ? demangled.get() : type.name();
  return full.substr(full.find_last_of(':', full.find('<')) + 1);
}

void internal::FailUnbox(const Opaque& object, const std::type_info& wanted) {
  throw TypeError(Format("a {} is needed, but this is {}", NameOfClass(wanted),
                         object ? "a " + object->TypeName() : "empty"));
}

Opaque Opaque::String(std::string text) {
  return Opaque(MakeRc<StringObject>(std::move(text)));
}

bool Opaque::operator==(const Opaque& other) const {
  return object_ == other.object_ ||
         (object_ && other && object_->Equals(*other.object_));
}

}  // namespace tracespec
