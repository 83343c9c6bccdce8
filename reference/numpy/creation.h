// Making arrays. With no dtype given, floats have the default width.

#ifndef REFERENCE_NUMPY_CREATION_H_
#define REFERENCE_NUMPY_CREATION_H_

#include <initializer_list>
#include <optional>
#include <vector>

#include "reference/core/array.h"

namespace tracespec {

using OptionalDType = std::optional<DType>;

// A vector of `values`, or a matrix of `rows`.
Array array(const std::vector<double>& values, OptionalDType dtype = {});
Array array(std::initializer_list<double> values, OptionalDType dtype = {});
Array array(std::initializer_list<std::initializer_list<double>> rows,
            OptionalDType dtype = {});
// With no dtype, that of the widest kind of number among them.
Array array(Span<Scalar> numbers, const Shape& shape, OptionalDType dtype = {});
Array astype(const Array& x, DType dtype);

Array full(const Shape& shape, const Array& value, OptionalDType dtype = {});
Array zeros(const Shape& shape, OptionalDType dtype = {});
Array ones(const Shape& shape, OptionalDType dtype = {});
Array full_like(const Array& x, const Array& value, OptionalDType dtype = {});
Array zeros_like(const Array& x, OptionalDType dtype = {});
Array ones_like(const Array& x, OptionalDType dtype = {});
Array eye(int64_t rows, std::optional<int64_t> columns = {},
          int64_t diagonal = 0, OptionalDType dtype = {});

Array arange(const Scalar& stop);
Array arange(const Scalar& start, const Scalar& stop, const Scalar& step = 1,
             OptionalDType dtype = {});
Array linspace(const Array& start, const Array& stop, int64_t count = 50,
               bool endpoint = true, OptionalDType dtype = {});

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_CREATION_H_
