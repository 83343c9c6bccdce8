#include "reference/interpreters/accumulators.h"

#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {

void ValueAccumulator::Add(Array cotangent) {
  if (destination_ == Destination::kNowhere || cotangent.is_null()) return;
  if (type_->is_sharded() || cotangent.type().is_sharded())
    cotangent = AsCotangentOf(*type_, cotangent);
  total_ =
      total_.is_null() ? std::move(cotangent) : AddTangents(total_, cotangent);
}

Array ValueAccumulator::CotangentRef() {
  if (total_.is_null()) total_ = ShardedZeros(*type_);
  return total_;
}

void RefAccumulator::Add(Array cotangent) {
  if (!cotangent.is_null())
    ref_.type()->AddTo(ref_, AsCotangentOf(type_, cotangent));
}

}  // namespace tracespec
