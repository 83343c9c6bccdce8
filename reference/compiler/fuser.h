// Builds the steps of a Schedule, and puts each elementwise operation in a
// Fusion.

#ifndef REFERENCE_COMPILER_FUSER_H_
#define REFERENCE_COMPILER_FUSER_H_

#include <map>
#include <optional>
#include <vector>

#include "reference/compiler/schedule.h"

namespace tracespec {

class Fuser {
 public:
  Fuser(Schedule& schedule, size_t most_instructions)
      : schedule_(schedule), most_instructions_(most_instructions) {}

  // A storage that is filled before the next step runs, or by that step.
  View AddStorage(const Type& type);
  // Adds a step after all others. It may read `operands`, and fills `results`.
  void Append(Step step, Span<View> operands, Span<View> results);

  // The operands have the result's shape.
  View Compute(const Operation& operation, Span<View> operands,
               const Type& result);
  View Reduce(const Operation& operation, const View& operand,
              const Type& result);
  // Writes part of a storage. With `overwrites`, it waits for earlier writes.
  void Copy(const View& from, const View& to, bool overwrites = false);
  // `view`, or a copy of it in a storage of its own.
  View Contiguous(const View& view);
  View Whole(const View& view);

  DType DTypeOf(const View& view) const {
    return schedule_.storages[view.storage].dtype();
  }

 private:
  static constexpr int kNone = -1;

  struct Origin {
    int step = kNone;         // The last that writes the storage.
    int instruction = kNone;  // If it is simply that value of a Fusion.
    bool is_stored = true;
    bool is_made = false;
    // The last load of it, which may serve again.
    int load_step = kNone;
    uint32_t load = 0;
  };

  Fusion& FusionAt(int step) {
    return std::get<Fusion>(schedule_.steps[step].work);
  }
  bool IsWhole(const View& view) const;
  // Whether it is a value of a Fusion of that shape, element for element.
  bool IsValueOfFusion(const View& view, const Shape& shape);

  // The step of a Fusion over the views' shape that can read them all.
  int Place(Span<View> operands, int earliest = 0);
  uint32_t Read(int step, const View& view);
  void RequireStored(StorageId storage);
  void Write(int step, Instruction instruction, const View& to);
  uint32_t Emit(int step, Instruction instruction);

  Schedule& schedule_;
  size_t most_instructions_;
  std::vector<Origin> origins_;
  std::map<std::vector<int64_t>, int> last_fusion_;  // By shape.
};

}  // namespace tracespec

#endif  // REFERENCE_COMPILER_FUSER_H_
