#include "reference/backends/machine_code/loop_code.h"

#ifndef __x86_64__

namespace tracespec::machine_code {

std::function<void(uint64_t*)> Assemble(const ScalarLoop&, KernelOfStep) {
  return nullptr;
}

}  // namespace tracespec::machine_code

#else

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "reference/backends/machine_code/x86.h"

namespace tracespec::machine_code {
namespace {

// Every value is written to its cell, at rbx. Reading it back would hold up the
// next step, so recent floats also stay in registers. It needs only SSE2.
class LoopAssembler final : public Assembler {
 public:
  LoopAssembler(const ScalarLoop& loop, KernelOfStep kernel_of)
      : Assembler(MostBytes(loop)), kernel_of_(kernel_of) {
    Xbyak::Label start, end;
    push(rbx);
    mov(rbx, rdi);
    Write(loop.before);
    const std::vector<ScalarStep> carried = CarriedFloats(loop);
    Settle(carried);
    L(start);
    Write(loop.test);
    cmp(At(loop.condition, DType::kBool), 0);
    je(end, T_NEAR);
    Write(loop.body);
    Settle(carried);
    jmp(start, T_NEAR);
    L(end);
    held_ = {};
    Write(loop.after);
    pop(rbx);
    ret();
  }

 private:
  static constexpr int kFirstOfCarry = 10, kNumRegisters = 16;

  static size_t MostBytes(const ScalarLoop& loop) {
    constexpr size_t kMostForAStep = 64;
    return kMostForAStep * (loop.before.size() + loop.test.size() +
                            loop.body.size() + loop.after.size() + 4);
  }

  Xbyak::Address At(const Xbyak::RegExp& address, DType dtype) const {
    return Xbyak::AddressFrame(8 * SizeOf(dtype))[address];
  }
  Xbyak::Address At(Cell cell, DType dtype) const {
    return At(rbx + sizeof(uint64_t) * cell, dtype);
  }
  static Xbyak::Reg Part(const Xbyak::Reg64& whole, DType dtype) {
    return whole.changeBit(8 * static_cast<int>(SizeOf(dtype)));
  }
  static bool IsFloat(DType dtype) {
    return dtype == DType::kFloat32 || dtype == DType::kFloat64;
  }

  // A narrow number is widened, so that the register's old bits hold nothing
  // up.
  void Get(const Xbyak::Reg64& to, const Xbyak::Address& from, DType dtype) {
    SizeOf(dtype) < 4 ? movzx(to.cvt32(), from) : mov(Part(to, dtype), from);
  }
  void Put(Cell cell, DType dtype) {
    mov(At(cell, dtype), Part(rax, dtype));
    Forget(cell);
  }

  void Forget(Cell cell) {
    std::ranges::replace(held_, std::optional(cell), std::optional<Cell>());
  }
  std::optional<Xbyak::Xmm> RegisterOf(Cell cell) const {
    const auto found = std::ranges::find(held_, std::optional(cell));
    if (found == held_.end()) return std::nullopt;
    return Xbyak::Xmm(static_cast<int>(found - held_.begin()));
  }
  void GetFloat(const Xbyak::Xmm& to, Cell cell, DType dtype) {
    if (const std::optional<Xbyak::Xmm> from = RegisterOf(cell))
      return movaps(to, *from);
    dtype == DType::kFloat32 ? movss(to, At(cell, dtype))
                             : movsd(to, At(cell, dtype));
  }
  // From xmm0. The registers between xmm1 and the carry's take turns.
  void PutFloat(Cell cell, DType dtype) {
    dtype == DType::kFloat32 ? movss(At(cell, dtype), xmm0)
                             : movsd(At(cell, dtype), xmm0);
    const int number = RegisterOf(cell) ? RegisterOf(cell)->getIdx()
                                        : 2 + num_puts_++ % (kFirstOfCarry - 2);
    movaps(Xbyak::Xmm(number), xmm0);
    held_[number] = cell;
  }

  // The steps that store the first few floats of the last carry.
  static std::vector<ScalarStep> CarriedFloats(const ScalarLoop& loop) {
    std::vector<ScalarStep> steps;
    for (const ScalarStep& step : loop.after) {
      if (IsFloat(step.dtype) && steps.size() < kNumRegisters - kFirstOfCarry)
        steps.push_back(step);
    }
    return steps;
  }
  // Each turn of the loop starts with those, and no others, in registers.
  void Settle(const std::vector<ScalarStep>& carried) {
    std::array<std::optional<Cell>, kNumRegisters> settled;
    for (int number = kFirstOfCarry; const ScalarStep& store : carried) {
      GetFloat(Xbyak::Xmm(number), store.operands[1], store.dtype);
      settled[number++] = store.operands[1];
    }
    held_ = settled;
  }

  void Write(const std::vector<ScalarStep>& steps) {
    for (const ScalarStep& step : steps) {
      if (step.kind != ScalarStep::Kind::kCompute) {
        Move(step);
      } else if (step.opcode == Opcode::kSelectN) {
        Select(step);
      } else if (step.opcode == Opcode::kConvertElementType) {
        if (!TryConvert(step)) CallKernel(step);
      } else if (IsFloat(step.operand_dtype)) {
        if (!TryFloatArithmetic(step) && !TryFloatComparison(step))
          CallKernel(step);
      } else if (!TryIntegers(step)) {
        CallKernel(step);
      }
    }
  }

  void Move(const ScalarStep& step) {
    const DType dtype = step.dtype;
    const auto [first, second, unused] = step.operands;
    if (step.kind == ScalarStep::Kind::kCopy && IsFloat(dtype)) {
      GetFloat(xmm0, first, dtype);
      return PutFloat(step.result, dtype);
    }
    if (step.kind == ScalarStep::Kind::kCopy) {
      Get(rax, At(first, dtype), dtype);
      return Put(step.result, dtype);
    }
    mov(rcx, At(first, DType::kInt64));
    if (step.offset != 0) {
      mov(rax, step.offset);
      add(rcx, rax);
    }
    if (step.kind == ScalarStep::Kind::kLoad) {
      Get(rax, At(rcx, dtype), dtype);
      return Put(step.result, dtype);
    }
    Get(rax, At(second, dtype), dtype);
    mov(At(rcx, dtype), Part(rax, dtype));
  }

  void Select(const ScalarStep& step) {
    const auto [which, if_false, if_true] = step.operands;
    Get(rax, At(if_false, step.dtype), step.dtype);
    Get(rcx, At(if_true, step.dtype), step.dtype);
    cmp(At(which, DType::kBool), 0);
    cmovne(rax, rcx);
    Put(step.result, step.dtype);
  }

  // From a float to an integer it must saturate, which the kernel does.
  bool TryConvert(const ScalarStep& step) {
    const DType from = step.operand_dtype, to = step.dtype;
    const Xbyak::Address x = At(step.operands[0], from);
    if (to == DType::kBool || (IsFloat(from) && !IsFloat(to))) return false;
    if (IsFloat(from)) {
      GetFloat(xmm0, step.operands[0], from);
      to == DType::kFloat64 ? cvtss2sd(xmm0, xmm0) : cvtsd2ss(xmm0, xmm0);
      PutFloat(step.result, to);
      return true;
    }
    from == DType::kInt32 ? movsxd(rax, x) : Get(rax, x, from);
    if (!IsFloat(to)) {
      Put(step.result, to);
      return true;
    }
    xorps(xmm0, xmm0);
    to == DType::kFloat32 ? cvtsi2ss(xmm0, rax) : cvtsi2sd(xmm0, rax);
    PutFloat(step.result, to);
    return true;
  }

  bool TryFloatArithmetic(const ScalarStep& step) {
    using enum Opcode;
    const Opcode opcode = step.opcode;
    const DType dtype = step.dtype;
    const auto [x, y, unused] = step.operands;
    if (opcode == kNeg || opcode == kAbs) {
      const uint64_t sign = uint64_t{1} << (8 * SizeOf(dtype) - 1);
      mov(rax, opcode == kNeg ? sign : sign - 1);
      movq(xmm1, rax);
      GetFloat(xmm0, x, dtype);
      opcode == kNeg ? xorps(xmm0, xmm1) : andps(xmm0, xmm1);
      PutFloat(step.result, dtype);
      return true;
    }
    if (opcode != kAdd && opcode != kSub && opcode != kMul && opcode != kDiv &&
        opcode != kSqrt)
      return false;
    GetFloat(xmm0, x, dtype);
    if (opcode != kSqrt) GetFloat(xmm1, y, dtype);
    const bool is_narrow = dtype == DType::kFloat32;
    if (opcode == kAdd) is_narrow ? addss(xmm0, xmm1) : addsd(xmm0, xmm1);
    if (opcode == kSub) is_narrow ? subss(xmm0, xmm1) : subsd(xmm0, xmm1);
    if (opcode == kMul) is_narrow ? mulss(xmm0, xmm1) : mulsd(xmm0, xmm1);
    if (opcode == kDiv) is_narrow ? divss(xmm0, xmm1) : divsd(xmm0, xmm1);
    if (opcode == kSqrt) is_narrow ? sqrtss(xmm0, xmm0) : sqrtsd(xmm0, xmm0);
    PutFloat(step.result, dtype);
    return true;
  }

  // Of these predicates of cmpss, only "not equal" holds for a NaN.
  bool TryFloatComparison(const ScalarStep& step) {
    using enum Opcode;
    constexpr uint8_t kEqual = 0, kLess = 1, kAtMost = 2, kNotEqual = 4;
    const Opcode opcode = step.opcode;
    const DType dtype = step.operand_dtype;
    const std::optional<uint8_t> predicate =
        opcode == kEq                    ? std::optional(kEqual)
        : opcode == kNe                  ? std::optional(kNotEqual)
        : opcode == kLt || opcode == kGt ? std::optional(kLess)
        : opcode == kLe || opcode == kGe ? std::optional(kAtMost)
                                         : std::nullopt;
    if (!predicate) return false;
    auto [x, y, unused] = step.operands;
    if (opcode == kGt || opcode == kGe) std::swap(x, y);
    GetFloat(xmm0, x, dtype);
    dtype == DType::kFloat32 ? cmpss(xmm0, At(y, dtype), *predicate)
                             : cmpsd(xmm0, At(y, dtype), *predicate);
    movd(eax, xmm0);
    and_(eax, 1);
    Put(step.result, DType::kBool);
    return true;
  }

  // Booleans too, which are bytes that hold 0 or 1.
  bool TryIntegers(const ScalarStep& step) {
    using enum Opcode;
    const Opcode opcode = step.opcode;
    const DType dtype = step.operand_dtype;
    const Xbyak::Reg x = Part(rax, dtype);
    const Xbyak::Address y = At(step.operands[1], dtype);
    Get(rax, At(step.operands[0], dtype), dtype);
    if (step.dtype != dtype || opcode == kMax || opcode == kMin) cmp(x, y);
    // clang-format off
    switch (opcode) {
      case kAdd: add(x, y); break;
      case kSub: sub(x, y); break;
      case kMul: imul(x, y); break;
      case kNeg: neg(x); break;
      case kAnd: and_(x, y); break;
      case kOr: or_(x, y); break;
      case kXor: xor_(x, y); break;
      case kNot: dtype == DType::kBool ? xor_(x, 1) : not_(x); break;
      case kMax: cmovl(x, y); break;
      case kMin: cmovg(x, y); break;
      case kEq: sete(al); break;
      case kNe: setne(al); break;
      case kLt: setl(al); break;
      case kLe: setle(al); break;
      case kGt: setg(al); break;
      case kGe: setge(al); break;
      default: return false;
    }
    // clang-format on
    Put(step.result, step.dtype);
    return true;
  }

  void CallKernel(const ScalarStep& step) {
    lea(rdi, At(step.result, DType::kInt64));
    lea(rsi, At(step.operands[0], DType::kInt64));
    lea(rdx, At(step.operands[1], DType::kInt64));
    mov(r8d, 1);
    mov(rax, std::bit_cast<uintptr_t>(kernel_of_(step)));
    call(rax);
    held_ = {};
  }

  KernelOfStep kernel_of_;
  std::array<std::optional<Cell>, kNumRegisters> held_;  // By xmm register.
  int num_puts_ = 0;
};

}  // namespace

std::function<void(uint64_t*)> Assemble(const ScalarLoop& loop,
                                        KernelOfStep kernel_of) {
  const auto code = TryAssemble<LoopAssembler>(loop, kernel_of);
  if (!code) return nullptr;
  return
      [code](uint64_t* cells) { code->getCode<void (*)(uint64_t*)>()(cells); };
}

}  // namespace tracespec::machine_code

#endif  // __x86_64__
