// An operation that no trace will see, for programs that a backend writes
// itself.

#ifndef REFERENCE_COMPILER_PLANNED_H_
#define REFERENCE_COMPILER_PLANNED_H_

#include <string_view>
#include <utility>

#include "reference/core/primitive.h"
#include "reference/devices/backend.h"

namespace tracespec {

class Planned final : public Primitive {
 public:
  Planned(std::string_view name, Operation operation, Types results)
      : name_(name),
        operation_(std::move(operation)),
        results_(std::move(results)) {}
  Planned(std::string_view name, Operation operation, const Type& result)
      : Planned(name, std::move(operation), Types{result}) {}

  std::string_view name() const override { return name_; }
  const Operation* operation() const override { return &operation_; }
  Types InferTypes(const OperandTypes&) const override { return results_; }
  Arrays Evaluate(ArraySpan operands) const override {
    return CurrentBackend().Run(operation_, operands, results_);
  }

 private:
  std::string_view name_;
  Operation operation_;
  Types results_;
};

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_PLANNED_H_
