#include "reference/compiler/scalar_loop.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "reference/compiler/slots.h"

namespace tracespec {
namespace {

// Past these, the kernels that work on vectors are faster.
constexpr int64_t kMostScalars = 16, kMostProductTerms = 128;
// Past this, the code would not stay in the processor's caches.
constexpr size_t kMostScalarSteps = 8192;

// Where the element with that number in row-major order lies.
int64_t PlaceOf(const View& view, int64_t element) {
  int64_t place = view.offset;
  for (size_t axis = view.shape.size(); axis-- > 0;) {
    place += element % view.shape[axis] * view.strides[axis];
    element /= view.shape[axis];
  }
  return place;
}

bool IsTiny(const Step& step, const Schedule& schedule) {
  if (const auto* fusion = std::get_if<Fusion>(&step.work))
    return NumElements(fusion->shape) <= kMostScalars;
  if (const auto* product = std::get_if<Product>(&step.work))
    return product->left.size() * product->right.shape[2] <= kMostProductTerms;
  const auto* indexing = std::get_if<Indexing>(&step.work);
  if (!indexing) return false;
  const auto& [operation, in, result] = *indexing;
  const DType dtype = schedule.storages[result].dtype();
  if (!IsFusable(schedule.storages[in[1].storage].dtype())) return false;
  if (operation->opcode == Opcode::kGather)
    return schedule.storages[result].size() <= kMostScalars;
  return in[2].size() <= kMostScalars &&
         (operation->opcode == Opcode::kScatter ||
          (IsFusable(dtype) && dtype != DType::kBool));
}

bool IsTiny(const Schedule& schedule) {
  const auto fits_a_cell = [](const Type& type) {
    return type->is_array() && SizeOf(type.dtype()) > 0 &&
           SizeOf(type.dtype()) <= sizeof(uint64_t);
  };
  return std::ranges::all_of(schedule.storages, fits_a_cell) &&
         std::ranges::all_of(schedule.steps, [&](const Step& step) {
           return IsTiny(step, schedule);
         });
}

bool IsIndexed(const Schedule& schedule, StorageId storage) {
  return std::ranges::any_of(schedule.steps, [&](const Step& step) {
    const auto* indexing = std::get_if<Indexing>(&step.work);
    return indexing && indexing->operands[0].storage == storage;
  });
}

// What a reduction or a scatter does with two numbers.
Opcode CombinerOf(Opcode opcode) {
  using enum Opcode;
  if (opcode == kReduceMax || opcode == kScatterMax) return kMax;
  if (opcode == kReduceMin || opcode == kScatterMin) return kMin;
  return opcode == kScatterMul ? kMul : kAdd;
}

struct Number {
  Cell cell;
  DType dtype;
};

// Appends steps to one of a loop's lists.
class ScalarWriter {
 public:
  ScalarWriter(ScalarLoop& loop, std::vector<ScalarStep>& steps)
      : loop_(loop), steps_(steps) {}

  Cell NewCell(uint64_t bits = 0) {
    loop_.cells.push_back(bits);
    return loop_.cells.size() - 1;
  }
  Number Constant(DType dtype, const Scalar& value) {
    uint64_t bits = 0;
    value.Store(dtype, reinterpret_cast<std::byte*>(&bits));
    return {NewCell(bits), dtype};
  }
  Number Integer(int64_t value) { return Constant(DType::kInt64, value); }

  Number Compute(Opcode opcode, DType dtype, Span<Number> operands) {
    ScalarStep step = {.kind = ScalarStep::Kind::kCompute,
                       .dtype = dtype,
                       .result = NewCell(),
                       .opcode = opcode,
                       .operand_dtype = operands[0].dtype};
    std::ranges::transform(operands, step.operands.begin(), &Number::cell);
    steps_.push_back(step);
    return {step.result, dtype};
  }
  Number Combine(Opcode opcode, Number x, Number y) {
    return Compute(opcode, x.dtype, {x, y});
  }
  Number Convert(Number x, DType dtype) {
    return x.dtype == dtype ? x
                            : Compute(Opcode::kConvertElementType, dtype, {x});
  }
  Number Select(Number which, Number if_false, Number if_true) {
    return Compute(Opcode::kSelectN, if_true.dtype, {which, if_false, if_true});
  }
  // By squaring, in the kernels' order.
  Number Power(Number base, int64_t exponent) {
    std::optional<Number> power;
    const auto all_bits = static_cast<uint64_t>(exponent);
    for (uint64_t bits = exponent < 0 ? -all_bits : all_bits; bits; bits /= 2) {
      if (bits % 2) power = power ? Combine(Opcode::kMul, *power, base) : base;
      if (bits > 1) base = Combine(Opcode::kMul, base, base);
    }
    const Number one = Constant(base.dtype, 1);
    return exponent < 0 ? Combine(Opcode::kDiv, one, power.value_or(one))
                        : power.value_or(one);
  }

  void Copy(Number from, Cell to) {
    steps_.push_back({ScalarStep::Kind::kCopy, from.dtype, to, {from.cell}});
  }
  void Increase(Cell total, Cell by) {
    Combine(Opcode::kAdd, {total, DType::kInt64}, {by, DType::kInt64});
    steps_.back().result = total;
  }
  // A place counts elements.
  Number Load(Cell address, int64_t place, DType dtype) {
    steps_.push_back({ScalarStep::Kind::kLoad,
                      dtype,
                      NewCell(),
                      {address},
                      place * static_cast<int64_t>(SizeOf(dtype))});
    return {steps_.back().result, dtype};
  }
  void Store(Cell address, int64_t place, Number x) {
    steps_.push_back({ScalarStep::Kind::kStore,
                      x.dtype,
                      0,
                      {address, x.cell},
                      place * static_cast<int64_t>(SizeOf(x.dtype))});
  }

 private:
  ScalarLoop& loop_;
  std::vector<ScalarStep>& steps_;
};

// Where the elements of a storage are: in memory, or each in a cell.
struct Home {
  std::optional<Cell> address;
  bool is_invariant = false;
  std::optional<size_t> carry;      // Which one its memory is.
  std::map<int64_t, Number> known;  // By place.
};

// Writes the steps of one Schedule.
class Unroller : public ScalarWriter {
 public:
  Unroller(const Schedule& schedule, std::vector<Home> inputs, ScalarLoop& loop,
           std::vector<ScalarStep>& steps)
      : ScalarWriter(loop, steps),
        schedule_(schedule),
        homes_(std::move(inputs)),
        before_(loop, loop.before),
        writes_carry_(loop.writes_carry) {
    homes_.resize(schedule.storages.size());
    for (const auto& [storage, value] : schedule.constants)
      homes_[storage] = {
          NewCell(std::bit_cast<uintptr_t>(value.buffer()->data())),
          /*is_invariant=*/true};
  }

  // False if an array that is indexed is not in memory, or must stay as it is.
  bool Run() {
    const Slots slots(schedule_);
    for (size_t i = 0; i < schedule_.steps.size(); ++i) {
      const auto& work = schedule_.steps[i].work;
      if (const auto* fusion = std::get_if<Fusion>(&work)) Unroll(*fusion);
      if (const auto* product = std::get_if<Product>(&work)) Unroll(*product);
      const auto* indexing = std::get_if<Indexing>(&work);
      if (!indexing) continue;
      const Home& array = homes_[indexing->operands[0].storage];
      if (indexing->operation->opcode == Opcode::kGather
              ? !array.address
              : !array.carry || !slots.may_update_in_place[i])
        return false;
      Unroll(*indexing);
    }
    return true;
  }

  const Home& HomeOf(const View& view) const { return homes_[view.storage]; }

  Number Read(const View& view, int64_t element) {
    Home& home = homes_[view.storage];
    const int64_t place = PlaceOf(view, element);
    if (home.address && !home.known.contains(place)) {
      ScalarWriter& writer = home.is_invariant ? before_ : *this;
      home.known[place] =
          writer.Load(*home.address, place, DTypeOf(view.storage));
    }
    return home.known.at(place);
  }

 private:
  DType DTypeOf(StorageId storage) const {
    return schedule_.storages[storage].dtype();
  }

  void Unroll(const Fusion& fusion) {
    using enum Instruction::Kind;
    std::vector<Number> values(fusion.instructions.size());
    for (int64_t element = 0; element < NumElements(fusion.shape); ++element) {
      for (size_t i = 0; i < values.size(); ++i) {
        const auto& [kind, dtype, operation, operands, view] =
            fusion.instructions[i];
        SmallVector<Number, 3> in;
        for (const uint32_t operand : operands) in.push_back(values[operand]);
        if (kind == kLoad) {
          values[i] = Read(fusion.views[view], element);
        } else if (kind == kStore) {
          const View& to = fusion.views[view];
          homes_[to.storage].known[PlaceOf(to, element)] = in[0];
        } else if (kind == kReduce) {
          Reduce(operation->opcode, in[0], fusion.views[view], element);
        } else if (operation->opcode == Opcode::kIntegerPow) {
          values[i] = Power(in[0], operation->get<PowerParams>().exponent);
        } else {
          values[i] = Compute(operation->opcode, dtype, in);
        }
      }
    }
    for (const Instruction& instruction : fusion.instructions) {
      if (instruction.kind != kReduce) continue;
      for (auto& [place, total] :
           homes_[fusion.views[instruction.view].storage].known)
        total = Convert(total, instruction.dtype);
    }
  }

  // As in the kernels, a sum of float32 runs in float64.
  void Reduce(Opcode opcode, Number x, const View& totals, int64_t element) {
    const bool is_sum = opcode == Opcode::kReduceSum;
    if (is_sum && x.dtype == DType::kFloat32) x = Convert(x, DType::kFloat64);
    const auto [total, is_first] = homes_[totals.storage].known.try_emplace(
        PlaceOf(totals, element), is_sum ? Constant(x.dtype, 0) : x);
    if (is_sum || !is_first)
      total->second = Combine(CombinerOf(opcode), total->second, x);
  }

  void Unroll(const Product& product) {
    const auto& [left, right, result] = product;
    const int64_t rows = left.shape[1], depth = left.shape[2],
                  columns = right.shape[2];
    for (int64_t i = 0; i < schedule_.storages[result].size(); ++i) {
      const int64_t row = i / columns, matrix = row / rows;
      Number total = Constant(DTypeOf(result), 0);
      for (int64_t k = 0; k < depth; ++k) {
        const Number x = Read(left, row * depth + k),
                     y = Read(right,
                              (matrix * depth + k) * columns + i % columns);
        total = Combine(Opcode::kAdd, total, Combine(Opcode::kMul, x, y));
      }
      homes_[result].known[i] = total;
    }
  }

  // An index that is out of range is clamped, so that there is no branch, and
  // what is read or written there is then ignored.
  void Unroll(const Indexing& step) {
    const auto& [operation, in, result] = step;
    const DType dtype = DTypeOf(result);
    const int64_t depth = in[1].shape.back();
    View block = in[0];
    std::fill_n(block.shape.begin(), depth, 1);
    int64_t next = 0;
    for (int64_t first = 0; first < in[1].size(); first += depth) {
      const auto [address, is_inside] = Locate(in[0], in[1], first);
      for (int64_t i = 0; i < block.size(); ++i, ++next) {
        const Number old = Load(address.cell, PlaceOf(block, i), dtype);
        if (operation->opcode == Opcode::kGather) {
          homes_[result].known[next] =
              operation->get<GatherParams>().clamp
                  ? old
                  : Select(is_inside, {NewCell(), dtype}, old);
          continue;
        }
        Number update = Read(in[2], next);
        if (operation->opcode != Opcode::kScatter)
          update = Combine(CombinerOf(operation->opcode), old, update);
        Store(address.cell, PlaceOf(block, i), Select(is_inside, old, update));
      }
    }
    if (operation->opcode == Opcode::kGather) return;
    const Home& array = homes_[in[0].storage];
    homes_[result] = {.address = array.address, .carry = array.carry};
    writes_carry_[array.carry.value()] = true;
  }

  // The address that the indices from `first` on choose, and whether they are
  // in range.
  std::pair<Number, Number> Locate(const View& array, const View& indices,
                                   int64_t first) {
    using enum Opcode;
    const auto width = static_cast<int64_t>(SizeOf(DTypeOf(array.storage)));
    Number address = {HomeOf(array).address.value(), DType::kInt64},
           is_inside = Constant(DType::kBool, true);
    for (int64_t axis = 0; axis < indices.shape.back(); ++axis) {
      const Number index = Convert(Read(indices, first + axis), DType::kInt64);
      const Number clamped = Combine(kMin, Combine(kMax, index, Integer(0)),
                                     Integer(array.shape[axis] - 1));
      is_inside = Combine(kAnd, is_inside,
                          Compute(kEq, DType::kBool, {index, clamped}));
      address =
          Combine(kAdd, address,
                  Combine(kMul, clamped, Integer(array.strides[axis] * width)));
    }
    return {address, is_inside};
  }

  const Schedule& schedule_;
  std::vector<Home> homes_;  // By storage.
  ScalarWriter before_;
  Mask& writes_carry_;
};

// A small carry lives in cells while the loop runs.
void MoveToCells(Home& carry, const Type& type, ScalarLoop& loop) {
  ScalarWriter before(loop, loop.before), after(loop, loop.after);
  const Cell address = carry.address.value();
  loop.writes_carry[carry.carry.value()] = true;
  carry = {};
  for (int64_t i = 0; i < type.size(); ++i) {
    carry.known[i] = before.Load(address, i, type.dtype());
    after.Store(address, i, carry.known[i]);
  }
}

// False if a large carry is not updated in place, or a large row is returned.
bool PassOutputsOn(const Schedule& schedule, Span<Home> carry, Unroller& body,
                   ScalarLoop& loop) {
  const Span<ScalarLoop::Rows> ys = Span<ScalarLoop::Rows>(loop.rows).last(
      schedule.outputs.size() - carry.size());
  // All are read before any is written, since the carries may change places.
  std::vector<std::vector<Number>> values(schedule.outputs.size());
  const auto is_carried = [&](Number x) {
    return std::ranges::any_of(carry, [&](const Home& home) {
      return std::ranges::any_of(home.known, [&](const auto& entry) {
        return entry.second.cell == x.cell;
      });
    });
  };
  for (size_t i = 0; i < values.size(); ++i) {
    const View& output = schedule.outputs[i];
    if (i < carry.size() && body.HomeOf(output).carry == i) continue;
    if (output.size() > kMostScalars) return false;
    for (int64_t element = 0; element < output.size(); ++element) {
      Number& x = values[i].emplace_back(body.Read(output, element));
      if (!is_carried(x)) continue;
      const Cell copy = body.NewCell();
      body.Copy(x, copy);
      x.cell = copy;
    }
  }
  for (size_t i = 0; i < values.size(); ++i) {
    for (int64_t place = 0; const Number x : values[i]) {
      if (i >= carry.size()) {
        body.Store(ys[i - carry.size()].address, place++, x);
      } else if (const std::optional<Cell> address = carry[i].address) {
        loop.writes_carry[i] = true;
        body.Store(*address, place++, x);
      } else {
        body.Copy(x, carry[i].known.at(place++).cell);
      }
    }
  }
  return true;
}

void CountSteps(ScalarLoop& loop) {
  ScalarWriter test(loop, loop.test), body(loop, loop.body);
  const Cell left = body.NewCell();
  loop.length = left;
  loop.condition = test.Compute(Opcode::kGt, DType::kBool,
                                {{left, DType::kInt64}, test.Integer(0)})
                       .cell;
  body.Increase(left, body.Integer(-1).cell);
  for (const auto [address, stride] : loop.rows) body.Increase(address, stride);
}

}  // namespace

std::optional<ScalarLoop> UnrollLoop(const Schedule& body,
                                     const Schedule* condition,
                                     size_t num_constants, size_t num_carry) {
  if (!IsTiny(body) || (condition && !IsTiny(*condition))) return std::nullopt;
  ScalarLoop loop = {.writes_carry = Mask(num_carry, false)};
  ScalarWriter cells(loop, loop.before);
  const auto add_rows = [&] {
    loop.rows.push_back({cells.NewCell(), cells.NewCell()});
    return loop.rows.back().address;
  };
  std::vector<Home> inputs;
  for (StorageId i = 0; i < body.program->inputs.size(); ++i) {
    if (i >= num_constants + num_carry) {
      inputs.push_back({add_rows()});
      continue;
    }
    inputs.push_back({loop.addresses.emplace_back(cells.NewCell()),
                      /*is_invariant=*/i < num_constants});
    if (i < num_constants) continue;
    inputs[i].carry = i - num_constants;
    if (body.storages[i].size() <= kMostScalars && !IsIndexed(body, i) &&
        !(condition && IsIndexed(*condition, i)))
      MoveToCells(inputs[i], body.storages[i], loop);
  }
  for (size_t i = num_carry; i < body.outputs.size(); ++i) add_rows();

  Unroller step(body, inputs, loop, loop.body);
  if (!step.Run() ||
      !PassOutputsOn(body, Span<Home>(inputs).subspan(num_constants, num_carry),
                     step, loop))
    return std::nullopt;
  if (condition) {
    // The body still needs the carry, so the condition may not update it.
    for (Home& input : inputs) input.carry.reset();
    Unroller test(*condition, inputs, loop, loop.test);
    if (!test.Run()) return std::nullopt;
    loop.condition = test.Read(condition->outputs[0], 0).cell;
  } else {
    CountSteps(loop);
  }
  if (loop.body.size() + loop.test.size() > kMostScalarSteps)
    return std::nullopt;
  return loop;
}

}  // namespace tracespec
