#include "reference/core/concrete.h"

#include <cmath>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/blame.h"
#include "reference/core/trace.h"

namespace tracespec {
namespace {

[[noreturn]] void RejectTracer(const Tracer& tracer, Rule rule,
                               std::string_view use) {
  BlameScope::Reject(rule,
                     Format("{} needs the numbers of a traced {}\n{}", use,
                            tracer.type().ToString(), tracer.DescribeOrigin()));
}

void RequireReadable(const Array& x, std::string_view use) {
  if (x.node()->is_deleted()) RejectDeleted(x.type());
  if (x.type()->is_array() && x.dtype() == DType::kKey)
    Reject(
        Rule::kRandomKeyAsNumber,
        Format("{} needs numbers, but was given {}", use, x.type().ToString()));
}

Scalar OnlyElement(const Array& x, std::string_view use, bool allow_complex) {
  if (x.ndim() != 0 || (IsComplex(x.dtype()) && !allow_complex)) {
    Reject(Rule::kArrayToPythonScalar,
           Format("{} needs a {}scalar, but the array is {}", use,
                  allow_complex ? "" : "real ", x.type().ToString()));
  }
  return x.buffer()->at(0);
}

}  // namespace

Array ConcreteOrNull(const Array& x) {
  Array value = x;
  while (!value.is_null() && value.tracer()) value = value.tracer()->Primal();
  return value;
}

Array Concrete(const Array& x, Rule rule, std::string_view use) {
  RequireReadable(x, use);
  Array value = x;
  while (const Tracer* tracer = value.tracer()) {
    if (tracer->Primal().is_null()) RejectTracer(*tracer, rule, use);
    value = tracer->Primal();
  }
  return value;
}

void RequireUntraced(const Array& x, Rule rule, std::string_view use) {
  RequireReadable(x, use);
  if (x.tracer()) RejectTracer(*x.tracer(), rule, use);
}

bool ToBool(const Array& x) {
  if (x.size() != 1) {
    Reject(Rule::kArrayAmbiguousTruth,
           Format("the array is {}, which has {}", x.type().ToString(),
                  CountOf(x.size(), "element")));
  }
  return Concrete(x, Rule::kTracerToBool, "a truth test")
      .buffer()
      ->at(0)
      .ToBool();
}

int64_t ToInt(const Array& x) {
  const Scalar number =
      OnlyElement(Concrete(x, Rule::kTracerToNumber, "int()"), "int()", false);
  if (std::isnan(number.real())) throw ValueError("NaN has no integer value");
  if (std::isinf(number.real()))
    throw OverflowError("infinity has no integer value");
  return number.ToInt();
}

double ToFloat(const Array& x) {
  RequireUntraced(x, Rule::kTracerToNumber, "float()");
  return OnlyElement(x, "float()", false).real();
}

Scalar ToComplex(const Array& x) {
  RequireUntraced(x, Rule::kTracerToNumber, "complex()");
  const Scalar number = OnlyElement(x, "complex()", true);
  return Scalar::Complex(number.real(), number.imag());
}

int64_t ToIndex(const Array& x, Rule rule, std::string_view use) {
  const Array value = Concrete(x, rule, use);
  if (!IsInteger(x.dtype()) || x.ndim() != 0) {
    Reject(Rule::kArrayToPythonScalar,
           Format("{} must be an integer scalar, but the array is {}", use,
                  x.type().ToString()));
  }
  return value.buffer()->at(0).ToInt();
}

}  // namespace tracespec
