#include "reference/numpy/pad_widths.h"

#include <vector>

#include "reference/base/error.h"
#include "reference/core/concrete.h"

namespace tracespec {

PadWidths PadWidthsOf(const Array& widths) {
  const std::vector<Scalar> numbers =
      Concrete(widths, Rule::kTracerAsStaticOperand, "the widths of pad")
          .elements();
  if (widths.ndim() <= 1 && numbers.size() == 1)
    return {{numbers[0].ToInt(), numbers[0].ToInt()}};
  if (widths.ndim() > 2 || widths.shape().back() != 2)
    throw ValueError(
        "the widths of pad must be a number, a (before, after) pair or one "
        "such pair for each axis, but they are " +
        widths.type().ToString());
  PadWidths pairs;
  for (size_t i = 0; i < numbers.size(); i += 2)
    pairs.emplace_back(numbers[i].ToInt(), numbers[i + 1].ToInt());
  return pairs;
}

}  // namespace tracespec
