#include "reference/tree/convert.h"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>

namespace tracespec {
namespace {

class StructClass final : public OpaqueObject {
 public:
  explicit StructClass(const std::type_info& type) : type_(type) {}

  std::optional<size_t> Hash() const override { return type_.hash_code(); }

  bool Equals(const OpaqueObject& other) const override {
    const auto* that = dynamic_cast<const StructClass*>(&other);
    return that && that->type_ == type_;
  }

  std::string Repr() const override {
    const std::unique_ptr<char, void (*)(void*)> demangled(
        abi::__cxa_demangle(type_.name(), nullptr, nullptr, nullptr),
        std::free);
    const std::string full = demangled ? demangled.get() : type_.name();
    return full.substr(full.find_last_of(':', full.find('<')) + 1);
  }

  std::string TypeName() const override { return "struct"; }

 private:
  const std::type_info& type_;
};

}  // namespace

Opaque NodeClassOf(const std::type_info& type) {
  return Opaque(MakeRc<StructClass>(type));
}

}  // namespace tracespec
