#include "reference/compiler/schedule.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "reference/compiler/fuser.h"
#include "reference/compiler/rewriter.h"
#include "reference/compiler/window.h"

namespace tracespec {
namespace {

// BLAS can take a matrix whose rows or columns are dense and do not overlap.
bool SuitsBlas(const View& matrices) {
  const auto is_dense_along = [&](int axis, int other) {
    return (matrices.shape[axis] == 1 || matrices.strides[axis] == 1) &&
           (matrices.shape[other] == 1 ||
            (matrices.strides[other] >= matrices.shape[axis] &&
             matrices.strides[other] <= std::numeric_limits<int32_t>::max()));
  };
  return is_dense_along(2, 1) || is_dense_along(1, 2);
}

// Whether every backend can fuse that elementwise operation.
bool IsCommon(Opcode opcode, DType first_operand, size_t num_operands,
              DType result) {
  if (!IsFusable(first_operand) || !IsFusable(result)) return false;
  if (opcode == Opcode::kSelectN)
    return first_operand == DType::kBool && num_operands == 3;
  return first_operand != DType::kBool || opcode == Opcode::kAnd ||
         opcode == Opcode::kOr || opcode == Opcode::kXor ||
         opcode == Opcode::kNot || opcode == Opcode::kConvertElementType;
}

bool IsSmallPart(int64_t size, int64_t whole) {
  constexpr int64_t kSmallestShare = 16;
  return size < whole / kSmallestShare;
}

class Scheduler {
 public:
  Scheduler(Schedule& schedule, FusionAbilities abilities)
      : schedule_(schedule),
        program_(*schedule.program),
        computes_anything_(abilities.computes_anything),
        has_kernel_(abilities.has_kernel),
        has_cheap_steps_(abilities.has_cheap_steps),
        fuser_(schedule, abilities.most_instructions),
        views_(program_.types.size()),
        postponed_(program_.types.size()) {}

  void Run() {
    for (const Var input : program_.inputs)
      views_[input] = fuser_.AddStorage(program_.types[input]);
    for (const Constant& constant : program_.constants)
      views_[constant.var] = AddConstant(constant.value);
    for (const Equation& equation : program_.equations) {
      if (TransposesPostponedUpdate(equation)) {
        SetPostponed(equation, &equation);
        continue;
      }
      for (const Var var : program_.OperandsOf(equation)) Require(var);
      if (MayUpdateInPlace(equation)) {
        SetPostponed(equation, &equation);
      } else {
        Add(equation);
      }
    }
    // An output may be such a reader too.
    for (const Var output : program_.outputs) {
      if (!postponed_[output]) views_[output] = fuser_.Whole(views_[output]);
    }
    for (const Var output : program_.outputs) {
      Require(output);
      schedule_.outputs.push_back(fuser_.Whole(views_[output]));
    }
  }

 private:
  using Views = SmallVector<View, 3>;

  // Such an equation waits until a result is needed. By then the other readers
  // of its operand have usually run.
  bool MayUpdateInPlace(const Equation& equation) const {
    const Span<Var> operands = program_.OperandsOf(equation);
    if (const Operation* operation = equation.primitive->operation())
      return IsScatter(operation->opcode) &&
             IsSmallPart(program_.types[operands[2]].size(),
                         program_.types[equation.first_result].size());
    const auto is_ref = [&](Var var) {
      return program_.types[var]->is_mutable();
    };
    const auto is_large = [&](Var var) {
      return IsCostlyToCopy(program_.types[var]);
    };
    return !equation.primitive->HasEffects() && equation.num_results > 0 &&
           std::ranges::any_of(operands, is_large) &&
           std::ranges::none_of(operands, is_ref) &&
           !equation.primitive->programs().empty();
  }

  // That is how x.at[:, i].set(v) ends.
  bool TransposesPostponedUpdate(const Equation& equation) const {
    if (!Is(&equation, Opcode::kTranspose)) return false;
    const Equation* update = postponed_[program_.OperandsOf(equation)[0]];
    return update && !Is(update, Opcode::kTranspose);
  }

  void SetPostponed(const Equation& equation, const Equation* to) {
    std::fill_n(postponed_.begin() + equation.first_result,
                equation.num_results, to);
  }

  void Require(Var var) {
    const Equation* equation = postponed_[var];
    if (!equation) return;
    SetPostponed(*equation, nullptr);
    for (const Var operand : program_.OperandsOf(*equation)) Require(operand);
    Add(*equation);
  }

  void Add(const Equation& equation) {
    Views operands;
    for (const Var var : program_.OperandsOf(equation))
      operands.push_back(views_[var]);
    if (std::optional<View> result = TryInPlan(equation, operands)) {
      views_[equation.first_result] = *std::move(result);
    } else {
      AddCall(equation, operands);
    }
  }

  bool HasArithmetic(DType dtype) const {
    return computes_anything_ || (IsFusable(dtype) && dtype != DType::kBool);
  }

  View AddConstant(const Array& value) {
    View view = fuser_.AddStorage(value.type());
    schedule_.constants.emplace_back(view.storage, value);
    return view;
  }

  // If it returns std::nullopt, the equation becomes a Call of the plain
  // kernel.
  std::optional<View> TryInPlan(const Equation& equation, const Views& in) {
    if (equation.primitive->only_relabels()) return in[0];
    const Operation* operation = equation.primitive->operation();
    if (!operation) return std::nullopt;
    const Type& result = program_.types[equation.first_result];
    if (result.size() == 0 || std::ranges::any_of(in, [](const View& view) {
          return view.size() == 0;
        }))
      return std::nullopt;

    if (has_kernel_ && !has_kernel_(operation->opcode)) return std::nullopt;
    switch (operation->info().family) {
      case Family::kUnary:
      case Family::kBinary:
      case Family::kOtherElementwise:
        return Elementwise(*operation, in, result);
      case Family::kLayout:
        return Rearranged(*operation, in, result);
      case Family::kIndexing:
        if (operation->opcode != Opcode::kGather &&
            !IsScatter(operation->opcode))
          break;
        return Indexed(*operation, in, result);
      case Family::kReduction:
        if (!CanFuseReduction(operation->opcode, result.dtype())) break;
        return fuser_.Reduce(*operation, in[0], result);
      case Family::kLinearAlgebra:
        if (operation->opcode != Opcode::kDotGeneral) break;
        return Multiplied(in, operation->get<DotDimensions>(), result);
      case Family::kBits:
        if (!computes_anything_ ||
            operation->opcode == Opcode::kBitcastConvertType)
          break;
        return Elementwise(*operation, in, result);
      case Family::kCumulative:
      case Family::kFactorization:
      case Family::kSorting:
        break;
    }
    return std::nullopt;
  }

  bool CanFuseReduction(Opcode opcode, DType dtype) const {
    using enum Opcode;
    return HasArithmetic(dtype) &&
           (opcode == kReduceSum || opcode == kReduceMax ||
            opcode == kReduceMin ||
            (opcode == kReduceProd && computes_anything_));
  }

  std::optional<View> Rearranged(const Operation& operation, const Views& in,
                                 const Type& result) {
    using enum Opcode;
    const Opcode opcode = operation.opcode;
    if (opcode == kBroadcastInDim)
      return in[0].Broadcast(result.shape(), operation.get<ShapeParams>().axes);
    if (opcode == kReshape) return Reshaped(in[0], result.shape());
    if (opcode == kRev) return in[0].Reversed(operation.get<AxesParams>().axes);
    if (opcode == kSlice) return in[0].Sliced(operation.get<WindowParams>());
    if (opcode == kTranspose)
      return in[0].Transposed(operation.get<AxesParams>().axes);
    if (opcode == kIota)
      return Counting(operation.get<ShapeParams>().axes[0], result);
    if (opcode == kConcatenate)
      return Concatenated(in, operation.get<AxesParams>().axes[0], result);
    if (opcode == kPad)
      return Padded(in[0], operation.get<WindowParams>(), result);
    return std::nullopt;
  }

  // One line of numbers is enough, if it is repeated along other axes.
  std::optional<View> Counting(int64_t axis, const Type& result) {
    const int64_t length = result.shape()[axis];
    if (!IsSmallPart(length, result.size())) return std::nullopt;
    std::vector<Scalar> numbers;
    numbers.reserve(length);
    for (int64_t i = 0; i < length; ++i) numbers.emplace_back(i);
    return AddConstant(
               Array::FromElements(Type(result.dtype(), {length}), numbers))
        .Broadcast(result.shape(), {axis});
  }

  View Reshaped(const View& view, const Shape& shape) {
    std::optional<View> reshaped = view.Reshaped(shape);
    return reshaped ? *std::move(reshaped)
                    : View::Of(fuser_.Whole(view).storage, shape);
  }

  View Concatenated(const Views& parts, int64_t axis, const Type& result) {
    View whole = fuser_.AddStorage(result);
    View place = whole;
    for (const View& part : parts) {
      place.shape = part.shape;
      fuser_.Copy(part, place);
      place.offset += part.shape[axis] * place.strides[axis];
    }
    return whole;
  }

  View Padded(const View& part, const WindowParams& window,
              const Type& result) {
    const View zero = AddConstant(Array::Filled(Type(result.dtype(), {}), 0));
    View whole = fuser_.AddStorage(result);
    Overlay(zero.Stretched(whole.shape), part, whole,
            whole.Sliced({part.shape, window.starts, window.strides}));
    return whole;
  }

  // Fills `whole` with `part` in its `window`, and with `background` elsewhere.
  void Overlay(const View& background, const View& part, const View& whole,
               const View& window) {
    constexpr int64_t kLeastForBorders = 4096;
    const std::optional<std::vector<WindowParams>> borders =
        has_cheap_steps_ && window.size() >= kLeastForBorders
            ? BordersAround(whole, window)
            : std::nullopt;
    if (!borders) fuser_.Copy(background, whole);
    fuser_.Copy(part, window, /*overwrites=*/!borders);
    for (const WindowParams& border :
         borders.value_or(std::vector<WindowParams>()))
      fuser_.Copy(background.Sliced(border), whole.Sliced(border));
  }

  View Indexed(const Operation& operation, Views in, const Type& result) {
    if (std::optional<View> updated =
            UpdatedWindow(operation.opcode, in, result))
      return *std::move(updated);
    // Updates that are a part of the operand would keep it from being
    // overwritten.
    if (IsScatter(operation.opcode) && in[2].storage == in[0].storage)
      in[2] = fuser_.Whole(in[2]);
    // For a few elements, it does not pay to put the whole array in order.
    const bool is_scatter = IsScatter(operation.opcode),
               stays = is_scatter ? IsSmallPart(in[2].size(), in[0].size()) &&
                                        in[0].IsDense()
                                  : IsSmallPart(result.size(), in[0].size());
    for (size_t i = stays ? 1 : 0; i < in.size(); ++i)
      in[i] = fuser_.Contiguous(in[i]);
    View view = fuser_.AddStorage(result);
    if (is_scatter) view.strides = in[0].strides;
    fuser_.Append({Indexing{&operation, in, view.storage}, {view.storage}}, in,
                  {view});
    return view;
  }

  // A small part is better written in place, as an Indexing step may do.
  std::optional<View> UpdatedWindow(Opcode opcode, const Views& in,
                                    const Type& result) {
    const size_t constant = in[1].storage - program_.inputs.size();
    if (opcode == Opcode::kGather || !HasArithmetic(result.dtype()) ||
        IsSmallPart(in[2].size(), result.size()) ||
        constant >= program_.constants.size() ||
        in[1] !=
            View::Of(in[1].storage, program_.constants[constant].value.shape()))
      return std::nullopt;
    std::optional<View> window = WindowAt(View::Of(0, result.shape()),
                                          program_.constants[constant].value);
    if (!window) return std::nullopt;
    View values = in[2];
    if (opcode == Opcode::kScatterAdd) {
      static const Operation kAdd = {Opcode::kAdd};
      window->storage = fuser_.Whole(in[0]).storage;
      values = *Elementwise(kAdd, {*window, values},
                            result.WithShape(window->shape));
    }
    View whole = fuser_.AddStorage(result);
    window->storage = whole.storage;
    Overlay(in[0], values, whole, *window);
    return whole;
  }

  std::optional<View> Elementwise(const Operation& operation, Views in,
                                  const Type& result) {
    const Opcode opcode = operation.opcode;
    const DType first = fuser_.DTypeOf(in[0]);
    if (opcode == Opcode::kStopGradient ||
        (opcode == Opcode::kConvertElementType && first == result.dtype()))
      return in[0];
    if (!computes_anything_ &&
        !IsCommon(opcode, first, in.size(), result.dtype()))
      return std::nullopt;

    // Along an axis where every operand repeats itself, so does the result.
    Shape distinct(result.ndim(), 1);
    for (View& operand : in) {
      operand = operand.Stretched(result.shape());
      for (size_t axis = 0; axis < distinct.size(); ++axis) {
        if (operand.strides[axis] != 0) distinct[axis] = operand.shape[axis];
      }
    }
    for (View& operand : in) operand.shape = distinct;
    return fuser_.Compute(operation, in, result.WithShape(distinct))
        .Stretched(result.shape());
  }

  std::optional<View> Multiplied(const Views& in,
                                 const DotDimensions& dimensions,
                                 const Type& result) {
    constexpr int64_t kLargest = std::numeric_limits<int32_t>::max();
    if (!HasArithmetic(result.dtype()) || !IsInexact(result.dtype()) ||
        std::max({in[0].size(), in[1].size(), result.size()}) > kLargest)
      return std::nullopt;
    const auto& [left_sum, right_sum, left_batch, right_batch] = dimensions;
    const Axes rows = OtherAxes(std::ssize(in[0].shape),
                                Concat(left_batch, left_sum)),
               columns = OtherAxes(std::ssize(in[1].shape),
                                   Concat(right_batch, right_sum));
    // With nothing to sum, it is elementwise, and can be fused.
    if (NumElements(Pick(in[0].shape, left_sum)) == 1) {
      static const Operation kMultiply = {Opcode::kMul};
      const Axes batch = AxisRange(0, std::ssize(left_batch));
      const int64_t first_column = std::ssize(batch) + std::ssize(rows);
      return Elementwise(
          kMultiply,
          {in[0]
               .Transposed(Concat(left_batch, rows))
               .Broadcast(result.shape(), AxisRange(0, first_column)),
           in[1]
               .Transposed(Concat(right_batch, columns))
               .Broadcast(
                   result.shape(),
                   Concat(batch, AxisRange(first_column, result.ndim())))},
          result);
    }
    const View left = Matrices(in[0], left_batch, rows, left_sum),
               right = Matrices(in[1], right_batch, right_sum, columns);
    View view = fuser_.AddStorage(result);
    fuser_.Append({Product{left, right, view.storage}, {view.storage}},
                  {left, right}, {view});
    return view;
  }

  View Matrices(const View& view, const Axes& batch, const Axes& rows,
                const Axes& columns) {
    const auto size = [&](const Axes& axes) {
      return NumElements(Pick(view.shape, axes));
    };
    const Shape shape = {size(batch), size(rows), size(columns)};
    const View ordered = view.Transposed(Concat(batch, Concat(rows, columns)));
    const std::optional<View> in_place = ordered.Reshaped(shape);
    if (in_place && SuitsBlas(*in_place)) return *in_place;
    return View::Of(fuser_.Whole(ordered).storage, shape);
  }

  void AddCall(const Equation& equation, Views in) {
    for (View& operand : in) operand = fuser_.Contiguous(operand);
    const auto first_result = static_cast<StorageId>(schedule_.storages.size());
    for (Var var = equation.first_result;
         var < equation.first_result + equation.num_results; ++var)
      views_[var] = fuser_.AddStorage(program_.types[var]);
    fuser_.Append({Call{&equation, {in.begin(), in.end()}, first_result}}, in,
                  Span<View>(views_).subspan(equation.first_result,
                                             equation.num_results));
  }

  Schedule& schedule_;
  const Program& program_;
  bool computes_anything_;
  bool (*has_kernel_)(Opcode);
  bool has_cheap_steps_;
  Fuser fuser_;
  // By variable.
  std::vector<View> views_;
  std::vector<const Equation*> postponed_;
};

}  // namespace

bool IsFusable(DType dtype) {
  return dtype == DType::kBool || dtype == DType::kInt32 ||
         dtype == DType::kInt64 || dtype == DType::kFloat32 ||
         dtype == DType::kFloat64;
}

bool IsCostlyToCopy(const Type& type) {
  return type->is_array() && type.size() > 1024;
}

Schedule MakeSchedule(Rc<const Program> program, FusionAbilities abilities) {
  Schedule schedule = {std::move(program)};
  Scheduler(schedule, abilities).Run();
  return schedule;
}

}  // namespace tracespec
