#include "reference/tree/convert.h"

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

  std::string Repr() const override { return NameOfClass(type_); }
  std::string TypeName() const override { return "struct"; }

 private:
  const std::type_info& type_;
};

}  // namespace

Opaque NodeClassOf(const std::type_info& type) {
  return Opaque(MakeRc<StructClass>(type));
}

}  // namespace tracespec
