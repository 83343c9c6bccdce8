// What a backend can be asked to compute. operations.tsv is the one list.
//
// The build makes three kinds of enum from it: Opcode, Family, and for each
// family one with only its opcodes, such as UnaryOpcode. Code switches on the
// last two with no `default`, so the compiler finds each place that a new row
// must be added to.

#ifndef REFERENCE_OPERATIONS_OPERATION_H_
#define REFERENCE_OPERATIONS_OPERATION_H_

#include <array>
#include <string_view>

#include "reference/operations/dtype_sets.h"
#include "reference/operations/opcodes.h"
#include "reference/operations/params.h"

namespace tracespec {

// A count of operands that varies, and a result for each of them.
inline constexpr int kMany = -1, kEach = -1;

template <typename Params>
inline constexpr size_t kParamsIndex = []<typename... All>(
                                           std::variant<All...>*) {
  size_t index = 0;
  static_cast<void>(((std::is_same_v<Params, All> || (++index, false)) || ...));
  return index;
}(static_cast<OperationParams*>(nullptr));

// A row of the table.
struct OperationInfo {
  Opcode opcode;
  std::string_view name;
  Family family;
  int num_operands;
  int num_results;
  DTypeSet dtypes;      // Those that its first operand may have.
  size_t params_index;  // Of its alternative in OperationParams.
  // Whether Python has `lax.NAME` and `NAME_p` for it. If so, the keywords of
  // `bind`, between spaces: those that hold its parameters, and those that can
  // only be None.
  bool is_in_lax;
  std::string_view keywords;
  std::string_view unbuilt_keywords;
};

inline constexpr std::array<OperationInfo, kNumOpcodes> kOperations = {{
#include "reference/operations/operation_rows.inc"
}};

constexpr const OperationInfo& InfoOf(Opcode opcode) {
  return kOperations[static_cast<size_t>(opcode)];
}

// The operands of a binary one may also be a scalar, or have axes of size 1,
// which are stretched.
constexpr bool IsElementwise(Opcode opcode) {
  const Family family = InfoOf(opcode).family;
  return family == Family::kUnary || family == Family::kBinary ||
         family == Family::kOtherElementwise;
}

// The two that plans may do in place.
constexpr bool IsScatter(Opcode opcode) {
  return opcode == Opcode::kScatter || opcode == Opcode::kScatterAdd;
}

struct Operation {
  const OperationInfo& info() const { return InfoOf(opcode); }
  template <typename Params>
  const Params& get() const {
    return std::get<Params>(params);
  }
  bool operator==(const Operation&) const = default;

  Opcode opcode;
  OperationParams params;
};

}  // namespace tracespec

#endif  // REFERENCE_OPERATIONS_OPERATION_H_
