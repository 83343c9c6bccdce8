#include "reference/core/batch_dim.h"

#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec {

std::string BatchDim::ToString() const {
  if (spec_) return spec_->Repr();
  return axis_ == kUnbatched ? "None" : std::to_string(axis_);
}

void BatchDim::FailNotAnAxis() const {
  throw Unsupported(Format("moving a batch that lies at {}", ToString()));
}

}  // namespace tracespec
