#include "reference/transforms/unit_vectors.h"

#include <vector>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/composite_type.h"
#include "reference/interpreters/vmap.h"
#include "reference/numpy/creation.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

using UnitFunction = std::function<Arrays(const Array&)>;

// A vmap for each axis that `units` has beyond `rank`.
Arrays MapLeadingAxes(const Array& units, int64_t rank, const UnitFunction& f) {
  if (units.ndim() == rank) return f(units);
  const NamedAxis axis = {"", units.shape()[0]};
  return BatchInFront(axis,
                      BatchFunction(axis, {{units}, {0}}, [&](ArraySpan x) {
                        return MapLeadingAxes(x[0], rank, f);
                      }));
}

// Only a HiPrim of the user's could make a batch of composite unit vectors, so
// they are made one at a time, as constants.
Arrays LoopOverUnits(const CompositeType& type, const UnitFunction& f) {
  const Type part = type.Lower()[0];
  std::vector<Arrays> rows;
  for (int64_t i = 0; i < part.size(); ++i) {
    std::vector<Scalar> elements(part.size(), 0);
    elements[i] = 1;
    const Arrays results =
        f(type.RaiseValue({Array::FromElements(part, elements)}));
    rows.resize(results.size());
    for (size_t j = 0; j < results.size(); ++j) {
      if (results[j].type().composite())
        throw Unsupported("a Jacobian from one hijax tangent type to another");
      rows[j].push_back(
          BroadcastTo(results[j], Concat({1}, results[j].shape())));
    }
  }
  Arrays blocks;
  for (const Arrays& each : rows) {
    const Span<int64_t> row = each[0].shape();
    blocks.push_back(lax::reshape(lax::concatenate(each, 0),
                                  Concat(part.shape(), row.subspan(1))));
  }
  return blocks;
}

}  // namespace

Shape ShapeOfElements(const Type& type) {
  const Types parts = type->Lower();
  if (parts.size() != 1 || (type.composite() && parts[0].size() == 0)) {
    throw Unsupported(
        Format("a Jacobian along the elements of a {}, which is made of {},",
               type.ToString(), OperandTypes(parts).ToString()));
  }
  return parts[0].shape();
}

Arrays MapUnitVectors(const Types& types, size_t which, const FlatFunction& f) {
  const Type& type = types[which];
  const Shape shape = ShapeOfElements(type);
  const UnitFunction with_zeros = [&](const Array& unit) {
    Arrays operands;
    for (size_t i = 0; i < types.size(); ++i)
      operands.push_back(i == which ? Conformed(type, unit)
                                    : ShardedZeros(types[i]));
    return f(operands);
  };
  if (type.composite()) return LoopOverUnits(*type.composite(), with_zeros);
  const Array units = eye(type.size(), type.size(), 0, type.dtype());
  return MapLeadingAxes(lax::reshape(units, Concat(shape, shape)), type.ndim(),
                        with_zeros);
}

}  // namespace tracespec
