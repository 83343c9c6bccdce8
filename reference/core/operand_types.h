// The operands' types, borrowed so that checking them counts no references.

#ifndef REFERENCE_CORE_OPERAND_TYPES_H_
#define REFERENCE_CORE_OPERAND_TYPES_H_

#include <string>

#include "reference/core/array.h"

namespace tracespec {

class OperandTypes {
 public:
  OperandTypes(ArraySpan operands) {
    for (const Array& operand : operands) types_.push_back(&operand.type());
  }
  OperandTypes(const Types& types) {
    for (const Type& type : types) types_.push_back(&type);
  }

  size_t size() const { return types_.size(); }
  const Type& operator[](size_t i) const { return *types_[i]; }
  std::string ToString() const;

 private:
  SmallVector<const Type*, 4> types_;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_OPERAND_TYPES_H_
