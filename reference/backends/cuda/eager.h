// Runs one operation at a time on the GPU.

#ifndef REFERENCE_BACKENDS_CUDA_EAGER_H_
#define REFERENCE_BACKENDS_CUDA_EAGER_H_

#include <mutex>
#include <unordered_map>

#include "reference/backends/cuda/plan.h"

namespace tracespec::cuda {

// Each is a program of its own, whose plan is kept for the same types.
class EagerOperations {
 public:
  explicit EagerOperations(const Target& target) : target_(target) {}

  // As those of Backend.
  Arrays Run(const Operation& operation, ArraySpan operands,
             Span<Type> results);
  bool TryScatterInPlace(Array& target, const Axes& order,
                         const Operation& scatter, const Array& indices,
                         const Array& updates);

 private:
  struct Signature {
    bool operator==(const Signature&) const = default;

    Operation operation;
    Types operands;
    Types results;
    Axes order;  // If there is one, it sees its first operand transposed.
  };
  struct Hash {
    size_t operator()(const Signature& signature) const;
  };

  static Rc<const Program> ProgramOf(const Signature& signature);
  Rc<const GpuPlan> PlanFor(Signature signature);

  const Target& target_;
  std::mutex mutex_;
  std::unordered_map<Signature, Rc<const GpuPlan>, Hash> plans_;
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_EAGER_H_
