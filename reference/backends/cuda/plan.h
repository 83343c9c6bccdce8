// Runs a program on the current stream, with graphs once it is repeated.

#ifndef REFERENCE_BACKENDS_CUDA_PLAN_H_
#define REFERENCE_BACKENDS_CUDA_PLAN_H_

#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "reference/backends/cuda/commands.h"
#include "reference/backends/cuda/loop.h"

namespace tracespec::cuda {

class GpuPlan final : public Executable {
 public:
  GpuPlan(Rc<const Program> program, const Target& target)
      : commands_(std::move(program), target), gpus_(target.gpus) {}

  Arrays Run(ArraySpan arguments) const override {
    return RunAndReuse(Arrays(arguments));
  }
  Arrays RunAndReuse(Arrays&& arguments) const override {
    return RunOn(std::move(arguments), std::nullopt);
  }
  // The caller has claimed the first argument for writing.
  Arrays RunAndOverwrite(ArraySpan arguments) const {
    return RunOn(Arrays(arguments), 0);
  }

  std::optional<Arrays> Scan(const ScanLayout& layout, ArraySpan operands,
                             const Types& results) const override {
    Arrays shared(operands);
    return ScanAndReuse(layout, shared, results);
  }
  std::optional<Arrays> ScanAndReuse(const ScanLayout& layout, Arrays& operands,
                                     const Types& results) const override;

  void VisitChildren(ChildVisitor& visit) const override {
    visit(commands_.schedule().program);
  }

 private:
  struct OnOneStream {
    const Frame constants;
    std::vector<GraphCache> graphs;
    std::atomic<bool> has_run = false;
    std::optional<Loop> loop;
  };

  OnOneStream& OnCurrentStream() const;
  Arrays RunOn(Arrays arguments, std::optional<StorageId> given_up) const;
  Arrays ScanStepByStep(const ScanLayout& layout, Arrays& operands,
                        const Types& types) const;

  CommandList commands_;
  Gpus& gpus_;
  // Under the lock.
  mutable std::map<Stream*, std::unique_ptr<OnOneStream>> streams_;
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_PLAN_H_
