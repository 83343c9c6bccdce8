#include "reference/dtypes/scalar.h"

#include <array>
#include <utility>

#include "reference/base/format.h"
#include "reference/dtypes/element.h"

namespace tracespec {

Scalar Scalar::Complex(double real, double imag) {
  Scalar number(real);
  number.kind_ = Kind::kComplex;
  number.imag_ = imag;
  return number;
}

Scalar Scalar::Load(DType dtype, const void* element) {
  return WithElementType(dtype, [&]<typename T>() {
    const T value = *static_cast<const T*>(element);
    if constexpr (ComplexElement<T>) {
      return Complex(value.real(), value.imag());
    } else if constexpr (HalfElement<T>) {
      return Scalar(value.ToFloat());
    } else {
      return Scalar(value);
    }
  });
}

void Scalar::Store(DType dtype, void* element) const {
  WithElementType(dtype, [&]<typename T>() {
    *static_cast<T*>(element) =
        kind_ <= Kind::kInt ? ConvertElement<T>(integer_)
                            : ConvertElement<T>(std::complex(real_, imag_));
  });
}

DType Scalar::dtype() const {
  constexpr std::array kWidest = {DType::kBool, DType::kInt64, DType::kFloat64,
                                  DType::kComplex128};
  return kWidest[static_cast<int>(kind_)];
}

bool Scalar::FitsDefaultDType() const {
  return Canonical(dtype()) != DType::kInt32 ||
         std::in_range<int32_t>(integer_);
}

int64_t Scalar::ToInt() const {
  return kind_ <= Kind::kInt ? integer_ : ConvertElement<int64_t>(real_);
}

std::string Scalar::ToString() const {
  if (kind_ == Kind::kBool) return ToBool() ? "True" : "False";
  if (kind_ == Kind::kInt) return std::to_string(integer_);
  if (kind_ == Kind::kComplex) return Format("({}{:+}j)", real_, imag_);
  const std::string text = Format("{}", real_);
  return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

}  // namespace tracespec
