#include "reference/core/valid_numbers.h"

#include <cmath>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

void RequireValidNumbers(std::string_view primitive, ArraySpan results) {
  const Config& config = CurrentConfig();
  for (const Array& result : results) {
    if (!result.buffer() || !IsInexact(result.dtype())) continue;
    for (int64_t i = 0; i < result.size(); ++i) {
      const Scalar x = result.buffer()->at(i);
      const bool is_nan =
          config.debug_nans && (std::isnan(x.real()) || std::isnan(x.imag()));
      if (is_nan || (config.debug_infs &&
                     (std::isinf(x.real()) || std::isinf(x.imag())))) {
        Reject(Rule::kArrayInvalidValue,
               Format("`{}` gave a {} with {} as element {}", primitive,
                      result.type().ToString(), is_nan ? "nan" : "inf", i));
      }
    }
  }
}

}  // namespace tracespec
