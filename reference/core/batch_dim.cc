#include "reference/core/batch_dim.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

std::string BatchDim::ToString() const {
  if (spec_) return spec_->Repr();
  return axis_ == kUnbatched ? "None" : std::to_string(axis_);
}

void BatchDim::FailNotAnAxis() const {
  throw Unsupported(Format("moving a batch that lies at {}", ToString()));
}

}  // namespace tracespec
