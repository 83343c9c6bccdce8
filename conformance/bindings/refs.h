// Refs as programs see them.

#ifndef CONFORMANCE_BINDINGS_REFS_H_
#define CONFORMANCE_BINDINGS_REFS_H_

#include "conformance/bindings/convert.h"

namespace tracespec::bindings {

// jax.ad.GradValue or one of its like, if `object` is a GradientMark. Otherwise
// null.
const py::Class* ClassOfMark(const Opaque& object);

class RefObject final : public py::Object {
 public:
  explicit RefObject(Array ref) : ref(std::move(ref)) {}

  static const py::Class& Class();
  const py::Class& type() const override { return Class(); }
  const void* identity() const override { return ref.node().get(); }
  Value Subscript(const Value& index) const override;
  void StoreItem(const Value& index, const Value& value) override;
  int64_t Length() const override;
  std::string Repr() const override;

  const Array ref;
};

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_REFS_H_
