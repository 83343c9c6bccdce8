// A number on the host, like one of Python's.

#ifndef REFERENCE_DTYPES_SCALAR_H_
#define REFERENCE_DTYPES_SCALAR_H_

#include <concepts>
#include <cstdint>
#include <string>

#include "reference/dtypes/dtype.h"

namespace tracespec {

class Scalar {
 public:
  enum class Kind : uint8_t { kBool, kInt, kFloat, kComplex };

  template <std::integral T>
  Scalar(T value)
      : kind_(std::same_as<T, bool> ? Kind::kBool : Kind::kInt),
        integer_(static_cast<int64_t>(value)),
        real_(static_cast<double>(value)) {}
  Scalar(double value) : kind_(Kind::kFloat), real_(value) {}
  static Scalar Complex(double real, double imag);

  // Reads or writes one element of an array's memory.
  static Scalar Load(DType dtype, const void* element);
  void Store(DType dtype, void* element) const;

  Kind kind() const { return kind_; }
  // The widest dtype of its kind.
  DType dtype() const;
  // False for an integer that needs 64 bits while those are off.
  bool FitsDefaultDType() const;
  bool ToBool() const { return real_ != 0 || imag_ != 0; }
  int64_t ToInt() const;
  double real() const { return real_; }
  double imag() const { return imag_; }
  std::string ToString() const;

  bool operator==(const Scalar&) const = default;

 private:
  Kind kind_;
  int64_t integer_ = 0;
  double real_;
  double imag_ = 0;
};

}  // namespace tracespec

#endif  // REFERENCE_DTYPES_SCALAR_H_
