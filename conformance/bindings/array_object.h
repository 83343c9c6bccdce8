// Arrays as programs see them: jax.Array, and NumPy's arrays on the host.

#ifndef CONFORMANCE_BINDINGS_ARRAY_OBJECT_H_
#define CONFORMANCE_BINDINGS_ARRAY_OBJECT_H_

#include <functional>

#include "conformance/bindings/convert.h"

namespace tracespec::bindings {

class ArrayObject final : public py::Object {
 public:
  explicit ArrayObject(Array array, bool is_host = false)
      : array_(std::move(array)), is_host_(is_host) {}

  // A host array is concrete, never weak, and may have a 64-bit dtype.
  bool is_host() const { return is_host_; }
  const Array& array() const { return array_; }
  // As JAX's functions take it.
  Array OnDevice() const;

  const py::Class& type() const override;
  const void* identity() const override;

  Value Subscript(const Value& index) const override;
  void StoreItem(const Value& index, const Value& value) override;
  int64_t Length() const override;
  Rc<py::Iterator> MakeIterator() const override;

  bool AsBool() const override;
  int64_t AsIndex() const override;
  int64_t AsInt() const override;
  double AsDouble() const override;
  std::complex<double> AsComplex() const override;
  Value Round(const Value& digits) const override;

  Value Unary(py::UnaryOp op) const override;
  Value Binary(py::BinaryOp op, const Value& other,
               bool reflected) const override;
  Value InPlace(py::BinaryOp op, const Value& other) override;
  Value Compare(py::CompareOp op, const Value& other) const override;
  std::optional<int64_t> Hash() const override { return std::nullopt; }

  std::string Repr() const override;
  std::string Str() const override;
  std::string FormatWith(std::string_view spec) const override;

  void VisitChildren(ChildVisitor& visit) const override {
    if (array_.tracer()) visit(array_.node());
  }

  // `f()` as an array of the same kind as this.
  Value Derive(const std::function<Array()>& f) const;

 private:
  Value Combine(Array (*f)(const Array&, const Array&), const Value& other,
                bool reflected) const;

  Array array_;
  bool is_host_;
};

const py::Class& JaxArrayClass();
const py::Class& HostArrayClass();

// Computes `f()` as NumPy would: at once, even under a trace, and in 64 bits.
Value ComputeOnHost(const std::function<Array()>& f);
// np.asarray.
Value ToHostArray(const Value& value, std::optional<DType> dtype);

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_ARRAY_OBJECT_H_
