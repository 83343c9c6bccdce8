#include "reference/compiler/fuser.h"

#include <algorithm>

namespace tracespec {

using Kind = Instruction::Kind;

View Fuser::AddStorage(const Type& type) {
  schedule_.storages.push_back(type);
  origins_.emplace_back();
  return View::Of(origins_.size() - 1,
                  type->is_array() ? type.shape() : Shape());
}

void Fuser::Append(Step step, Span<View> operands, Span<View> results) {
  for (const View& operand : operands) RequireStored(operand.storage);
  for (const View& result : results)
    origins_[result.storage].step = static_cast<int>(schedule_.steps.size());
  schedule_.steps.push_back(std::move(step));
}

View Fuser::Compute(const Operation& operation, Span<View> operands,
                    const Type& result) {
  const int step = Place(operands);
  Instruction instruction = {Kind::kCompute, result.dtype(), &operation};
  for (const View& operand : operands)
    instruction.operands.push_back(Read(step, operand));
  View view = AddStorage(result);
  origins_.back() = {step, static_cast<int>(Emit(step, std::move(instruction))),
                     /*is_stored=*/false};
  return view;
}

View Fuser::Reduce(const Operation& operation, const View& operand,
                   const Type& result) {
  const int step = Place({operand});
  View view = AddStorage(result);
  const Axes kept =
      OtherAxes(std::ssize(operand.shape), operation.get<AxesParams>().axes);
  Write(step,
        {Kind::kReduce, result.dtype(), &operation, {Read(step, operand)}},
        view.Broadcast(operand.shape, kept));
  return view;
}

void Fuser::Copy(const View& from, const View& to, bool overwrites) {
  const Origin& target = origins_[to.storage];
  // The first step to write a storage is the one that makes it.
  const int step = Place({from}, std::max(target.step + overwrites, 0));
  Write(step, {Kind::kStore, DTypeOf(from), nullptr, {Read(step, from)}}, to);
}

View Fuser::Contiguous(const View& view) {
  return view.IsContiguous() ? view : Whole(view);
}

View Fuser::Whole(const View& view) {
  if (IsWhole(view)) {
    RequireStored(view.storage);
    return view;
  }
  View copy = AddStorage(Type(DTypeOf(view), view.shape));
  Copy(view, copy);
  return copy;
}

bool Fuser::IsWhole(const View& view) const {
  const Type& type = schedule_.storages[view.storage];
  return !type->is_array() || (view.offset == 0 && view.size() == type.size() &&
                               view.IsContiguous());
}

bool Fuser::IsValueOfFusion(const View& view, const Shape& shape) {
  const Origin& origin = origins_[view.storage];
  return origin.instruction != kNone && IsWhole(view) &&
         FusionAt(origin.step).shape == shape;
}

int Fuser::Place(Span<View> operands, int earliest) {
  const Shape shape = operands[0].Squeezed().shape;
  int producer = kNone;
  for (const View& operand : operands) {
    const int step = origins_[operand.storage].step;
    if (IsValueOfFusion(operand, shape)) {
      producer = std::max(producer, step);
    } else {
      earliest = std::max(earliest, step + 1);
    }
  }
  const auto has_room = [&](int step) {
    return FusionAt(step).instructions.size() < most_instructions_;
  };
  if (producer >= earliest && has_room(producer)) return producer;
  earliest = std::max(earliest, producer + 1);
  int& last = last_fusion_.try_emplace({shape.begin(), shape.end()}, kNone)
                  .first->second;
  if (last < earliest || !has_room(last)) {
    last = static_cast<int>(schedule_.steps.size());
    schedule_.steps.push_back({Fusion{shape}});
  }
  return last;
}

uint32_t Fuser::Read(int step, const View& view) {
  Origin& origin = origins_[view.storage];
  if (origin.step == step) return origin.instruction;
  RequireStored(view.storage);
  Fusion& fusion = FusionAt(step);
  View squeezed = view.Squeezed();
  if (origin.load_step == step &&
      fusion.views[fusion.instructions[origin.load].view] == squeezed)
    return origin.load;
  fusion.views.push_back(std::move(squeezed));
  origin.load_step = step;
  return origin.load = Emit(
             step, {.kind = Kind::kLoad,
                    .dtype = DTypeOf(view),
                    .view = static_cast<uint32_t>(fusion.views.size() - 1)});
}

void Fuser::RequireStored(StorageId storage) {
  Origin& origin = origins_[storage];
  if (std::exchange(origin.is_stored, true)) return;
  Write(origin.step,
        {Kind::kStore,
         schedule_.storages[storage].dtype(),
         nullptr,
         {static_cast<uint32_t>(origin.instruction)}},
        View::Of(storage, FusionAt(origin.step).shape));
}

void Fuser::Write(int step, Instruction instruction, const View& to) {
  Origin& target = origins_[to.storage];
  if (!std::exchange(target.is_made, true))
    schedule_.steps[step].makes.push_back(to.storage);
  target.step = step;
  instruction.view = FusionAt(step).views.size();
  FusionAt(step).views.push_back(to.Squeezed());
  Emit(step, std::move(instruction));
}

uint32_t Fuser::Emit(int step, Instruction instruction) {
  std::vector<Instruction>& instructions = FusionAt(step).instructions;
  instructions.push_back(std::move(instruction));
  return instructions.size() - 1;
}

}  // namespace tracespec
