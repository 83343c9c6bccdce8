#include "reference/backends/cpu/rendezvous.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/devices/communicator.h"

namespace tracespec::cpu {

Array Rendezvous::Join(int64_t device, const Collective& collective,
                       const Array& operand) {
  const AxisNames axes = mesh_.AxesAmong(collective.axes());
  std::unique_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  Group& group =
      groups_[{axes, mesh_.Position(device, mesh_.AxesBesides(axes))}];
  if (group.num_arrived == 0) {
    group.collective = &collective;
    group.type = operand.type();
    group.operands.resize(mesh_.SizeOf(axes));
    group.ids.resize(group.operands.size());
  } else if (group.collective->name() != collective.name() ||
             !group.type.Matches(operand.type())) {
    throw RuntimeError(Format(
        "one device is in a `{}` of {}, and another in a `{}` of {}; devices "
        "must take the same branch where it has a collective",
        group.collective->name(), group.type.ToString(), collective.name(),
        operand.type().ToString()));
  }
  const int64_t position = mesh_.Position(device, axes);
  group.operands[position] = operand;
  group.ids[position] = mesh_.devices()[device];

  if (++group.num_arrived < group.operands.size()) {
    const uint64_t round = group.round;
    ++num_waiting_;
    StopRunning();
    group.done.wait(lock, [&] { return group.round != round || failure_; });
    if (group.round == round) std::rethrow_exception(failure_);
    return std::move(group.results[position]);
  }

  // Other groups go on meanwhile.
  const Arrays operands = std::exchange(group.operands, {});
  lock.unlock();
  Arrays results = Results(collective, group.ids, operands);
  lock.lock();
  group.results = std::move(results);
  group.num_arrived = 0;
  ++group.round;
  num_waiting_ -= std::ssize(operands) - 1;
  num_running_ += std::ssize(operands) - 1;
  group.done.notify_all();
  return std::move(group.results[position]);
}

Arrays Rendezvous::Results(const Collective& collective, Span<int64_t> ids,
                           ArraySpan operands) const {
  if (driver_ && mesh_.process_count() == 1) {
    Arrays results = driver_->Exchange(collective, ids, operands);
    if (!results.empty()) return results;
  }
  return Arrays(operands.size(),
                collective.Result(CommunicatorFor(mesh_).AllGather(
                    collective.name(), operands)));
}

void Rendezvous::Leave(std::exception_ptr thrown) {
  const std::scoped_lock lock(mutex_);
  if (thrown) Fail(std::move(thrown));
  StopRunning();
}

void Rendezvous::RethrowFailure() const {
  if (failure_) std::rethrow_exception(failure_);
}

void Rendezvous::StopRunning() {
  if (--num_running_ != 0 || num_waiting_ == 0 || failure_) return;
  Fail(std::make_exception_ptr(RuntimeError(
      "some devices wait in a collective that the others never reach; devices "
      "must take the same branch, and loop equally often, where there is "
      "one")));
}

void Rendezvous::Fail(std::exception_ptr failure) {
  if (!failure_) failure_ = std::move(failure);
  for (auto& [key, group] : groups_) group.done.notify_all();
}

}  // namespace tracespec::cpu
