#include "reference/backends/cuda/loop.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "reference/backends/cuda/memory.h"

namespace tracespec::cuda {

bool Loop::CanRun(const CommandList& body) {
  const auto is_call = [](const Command& command) {
    return std::holds_alternative<Call>(command.work);
  };
  return std::ranges::none_of(body.commands(), is_call) &&
         std::ranges::all_of(body.schedule().storages, [](const Type& type) {
           return type->is_array() && type.size() > 0;
         });
}

Loop::Loop(const CommandList& body, const ScanLayout& layout, Frame constants)
    : body_(body),
      layout_(layout),
      num_xs_(body.program().inputs.size() - layout.num_constants -
              layout.num_carry),
      frame_(std::move(constants)),
      stream_(*frame_.stream),
      home_(frame_.addresses.size()) {
  const Schedule& schedule = body.schedule();
  std::iota(home_.begin(), home_.end(), 0);
  std::set<StorageId> used;
  for (const Command& command : body.commands()) {
    used.insert(command.uses.begin(), command.uses.end());
    const Duplicate* duplicate = body.AsHandOver(command);
    if (duplicate && IsCarry(home_[duplicate->from]))
      home_[duplicate->to] = home_[duplicate->from];
  }
  for (size_t i = 0; i < schedule.outputs.size(); ++i) {
    used.insert(schedule.outputs[i].storage);
    if (!IsInPlace(i))
      bytes_of_step_ += BytesOf(schedule.storages[schedule.outputs[i].storage]);
  }
  for (size_t i = 0; i < num_xs_; ++i)
    used.insert(layout.num_constants + layout.num_carry + i);
  for (const StorageId storage : used) {
    if (storage < layout.num_constants || IsCarry(home_[storage])) continue;
    bytes_of_step_ += BytesOf(schedule.storages[storage]);
    if (storage >= body.program().inputs.size()) body.Prepare(frame_, storage);
  }
  // Beside a larger step, a launch costs nothing.
  constexpr size_t kMostBytesOfStep = size_t{1} << 22, kMostCommands = 256;
  steps_in_graph_ =
      bytes_of_step_ <= kMostBytesOfStep &&
              body.commands().size() <= kMostCommands &&
              std::ranges::all_of(body.commands(), &Command::suits_graph)
          ? 32
          : 0;
}

bool Loop::Fits(const ScanLayout& layout) const {
  return layout.reverse == layout_.reverse &&
         layout.num_constants == layout_.num_constants &&
         layout.num_carry == layout_.num_carry;
}

bool Loop::IsCarry(StorageId storage) const {
  return storage >= layout_.num_constants &&
         storage < layout_.num_constants + layout_.num_carry;
}

bool Loop::IsInPlace(size_t output) const {
  return output < layout_.num_carry &&
         home_[body_.schedule().outputs[output].storage] ==
             layout_.num_constants + output;
}

void Loop::TakeCarry(Arrays& operands) {
  carry_ = {};
  carried_ = {};
  for (size_t i = 0; i < layout_.num_carry; ++i) {
    Array first = OnStream(
        stream_, std::exchange(operands[layout_.num_constants + i], {}));
    if (!ClaimForWriting(stream_, first)) {
      const Array shared =
          std::exchange(first, NewArray(stream_, first.type()));
      stream_.Copy(AddressOf(first), AddressOf(shared), BytesOf(first.type()));
    }
    carried_[0].push_back(first);
    carried_[1].push_back(IsInPlace(i) ? first
                                       : NewArray(stream_, first.type()));
    for (const int side : {0, 1})
      carry_[side].push_back(AddressOf(carried_[side][i]));
  }
}

Arrays Loop::Run(int64_t length, Arrays& operands, const Types& types) {
  TakeCarry(operands);
  Arrays given, results(layout_.num_carry);
  Stacks stacks;
  const auto add_stack = [&](const Array& x) {
    stacks.push_back({AddressOf(x), BytesOf(x.type()) / length});
  };
  for (size_t i = 0; i < operands.size(); ++i) {
    if (IsCarry(i)) continue;
    given.push_back(OnStream(stream_, operands[i]));
    frame_.addresses[i] = AddressOf(given.back());
    if (i >= layout_.num_constants) add_stack(given.back());
  }
  for (size_t i = layout_.num_carry; i < types.size(); ++i) {
    results.push_back(NewArray(stream_, types[i]));
    add_stack(results.back());
  }

  for (int64_t done = 0; done < length;) {
    // The first steps let cuBLAS prepare itself, which a capture would forbid.
    const bool is_graph =
        steps_in_graph_ > 0 && done > 0 && length - done >= steps_in_graph_;
    const int64_t count = is_graph ? steps_in_graph_
                                   : std::min<int64_t>(2, length - done),
                  first = layout_.reverse ? length - done - count : done;
    is_graph ? StepsAsGraph(stacks, first) : Steps(stacks, first, count);
    done += count;
  }
  for (size_t i = 0; i < layout_.num_carry; ++i)
    results[i] =
        Array(MakeRc<Buffer>(types[i], *carried_[length % 2][i].buffer()));
  carried_ = {};
  return results;
}

void Loop::Steps(const Stacks& stacks, int64_t first, int64_t count) {
  const Schedule& schedule = body_.schedule();
  const size_t num_carry = layout_.num_carry;
  std::vector<Address> addresses = frame_.addresses;
  // An output that a command computes is written straight to its place.
  std::vector<bool> is_free(addresses.size(), true), is_direct;
  std::fill_n(is_free.begin(), body_.program().inputs.size(), false);
  for (const auto& [storage, value] : schedule.constants)
    is_free[storage] = false;
  for (const View& output : schedule.outputs) {
    is_direct.push_back(is_free[output.storage] &&
                        !IsCarry(home_[output.storage]));
    is_free[output.storage] = false;
  }

  for (int64_t step = 0; step < count; ++step) {
    const int64_t row = first + (layout_.reverse ? count - 1 - step : step);
    const auto place_of = [&](size_t output) {
      return output < num_carry ? carry_[1][output]
                                : stacks[num_xs_ + output - num_carry].At(row);
    };
    for (StorageId storage = 0; storage < home_.size(); ++storage) {
      if (IsCarry(home_[storage]))
        addresses[storage] = carry_[0][home_[storage] - layout_.num_constants];
    }
    for (size_t i = 0; i < num_xs_; ++i)
      addresses[layout_.num_constants + num_carry + i] = stacks[i].At(row);
    for (size_t i = 0; i < is_direct.size(); ++i) {
      if (is_direct[i]) addresses[schedule.outputs[i].storage] = place_of(i);
    }
    for (const Command& command : body_.commands())
      body_.Enqueue(stream_, addresses, command);
    for (size_t i = 0; i < is_direct.size(); ++i) {
      const StorageId storage = schedule.outputs[i].storage;
      if (!is_direct[i] && !IsInPlace(i))
        stream_.Copy(place_of(i), addresses[storage],
                     BytesOf(schedule.storages[storage]));
    }
    std::swap(carry_[0], carry_[1]);
  }
}

void Loop::StepsAsGraph(const Stacks& stacks, int64_t first) {
  for (size_t i = staged_.size(); i < stacks.size(); ++i) {
    const auto bytes = static_cast<int64_t>(stacks[i].bytes);
    staging_.push_back(
        NewArray(stream_, Type(DType::kUint8, {steps_in_graph_, bytes})));
    staged_.push_back({AddressOf(staging_.back()), stacks[i].bytes});
  }
  std::vector<Address> addresses(
      frame_.addresses.begin(),
      frame_.addresses.begin() + layout_.num_constants);
  for (const std::vector<Address>& side : carry_)
    addresses.insert(addresses.end(), side.begin(), side.end());
  for (size_t i = 0; i < num_xs_; ++i)
    stream_.Copy(staged_[i].first, stacks[i].At(first),
                 steps_in_graph_ * stacks[i].bytes);
  graphs_.Launch(stream_, std::move(addresses),
                 [&] { Steps(staged_, 0, steps_in_graph_); });
  for (size_t i = num_xs_; i < stacks.size(); ++i)
    stream_.Copy(stacks[i].At(first), staged_[i].first,
                 steps_in_graph_ * stacks[i].bytes);
}

}  // namespace tracespec::cuda
