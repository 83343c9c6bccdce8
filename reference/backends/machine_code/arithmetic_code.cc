#include "reference/backends/machine_code/arithmetic_code.h"

#ifndef __x86_64__

namespace tracespec::machine_code {

bool HasVectorCode(const Instruction&) { return false; }
ArithmeticCode Assemble(const Fusion&, Span<Stretch>, const Mask&) {
  return {};
}

}  // namespace tracespec::machine_code

#else

#include "reference/backends/machine_code/x86.h"

namespace tracespec::machine_code {
namespace {

// rdi has the blocks, rsi their length in bytes, and rcx the place in them.
class ArithmeticAssembler final : public Assembler {
 public:
  ArithmeticAssembler(const Fusion& fusion, Span<Stretch> stretches,
                      const Mask& is_uniform)
      : Assembler(kMostForAStretch * stretches.size()) {
    for (const Stretch& stretch : stretches) {
      align();
      functions.push_back(getCurr<ArithmeticCode::Function>());
      Writer{*this, fusion.instructions, stretch, is_uniform}.WriteFunction();
    }
  }

  std::vector<ArithmeticCode::Function> functions;

 private:
  static constexpr size_t kMostForAStretch = 128 + 2 * 64 * kLongestStretch;

  struct Writer {
    // The last vector overlaps the one before, and computes some again. Only a
    // block that is shorter than a vector goes number by number.
    void WriteFunction() {
      constexpr int kVectorBytes = 32;
      Xbyak::Label vectors, numbers, end;
      a.shl(a.rsi, is_narrow ? 2 : 3);
      a.xor_(a.ecx, a.ecx);
      a.lea(a.rdx, a.ptr[a.rsi - kVectorBytes]);
      a.test(a.rdx, a.rdx);
      a.js(numbers, T_NEAR);
      a.L(vectors);
      a.cmp(a.rcx, a.rdx);
      a.cmovg(a.rcx, a.rdx);
      WriteBody();
      a.add(a.rcx, kVectorBytes);
      a.cmp(a.rcx, a.rsi);
      a.jl(vectors, T_NEAR);
      a.jmp(end, T_NEAR);
      a.L(numbers);
      is_vector = false;
      WriteBody();
      a.add(a.rcx, is_narrow ? 4 : 8);
      a.cmp(a.rcx, a.rsi);
      a.jl(numbers, T_NEAR);
      a.L(end);
      a.vzeroupper();
      a.ret();
    }

    void WriteBody() {
      for (uint32_t i = stretch.begin; i < stretch.end; ++i) {
        const Xbyak::Xmm result = Register(i - stretch.begin);
        Compute(instructions[i], result);
        if (!stretch.is_result[i - stretch.begin]) continue;
        const Xbyak::Address place = PlaceOf(i);
        is_vector   ? a.vmovups(place, result)
        : is_narrow ? a.vmovss(place, result)
                    : a.vmovsd(place, result);
      }
    }

    void Compute(const Instruction& instruction, const Xbyak::Xmm& result) {
      using enum Opcode;
      const Opcode opcode = instruction.operation->opcode;
      const Xbyak::Xmm spare = Register(kLongestStretch),
                       x = Get(instruction.operands[0], result);
      if (instruction.operands.size() == 2) {
        Combine(opcode, result, x, Get(instruction.operands[1], spare));
      } else if (opcode == kIntegerPow) {
        Combine(kMul, spare, x, x);
        instruction.operation->get<PowerParams>().exponent == 3
            ? Combine(kMul, result, x, spare)
            : a.vmovaps(result, spare);
      } else if (opcode == kNeg || opcode == kAbs) {
        SetBits(spare, 1, 0);
        opcode == kNeg ? a.vxorps(result, spare, x)
                       : a.vandnps(result, spare, x);
      } else {
        is_narrow ? a.vsqrtps(result, x) : a.vsqrtpd(result, x);
        if (opcode == kSqrt) return;
        SetBits(spare, is_narrow ? 7 : 10, 2);  // That is the number 1.
        Combine(kDiv, result, spare, result);
      }
    }

    // Number by number, the other lanes compute too, and are ignored.
    void Combine(Opcode opcode, const Xbyak::Xmm& z, const Xbyak::Xmm& x,
                 const Xbyak::Xmm& y) {
      using enum Opcode;
      if (opcode == kAdd) is_narrow ? a.vaddps(z, x, y) : a.vaddpd(z, x, y);
      if (opcode == kSub) is_narrow ? a.vsubps(z, x, y) : a.vsubpd(z, x, y);
      if (opcode == kMul) is_narrow ? a.vmulps(z, x, y) : a.vmulpd(z, x, y);
      if (opcode == kDiv) is_narrow ? a.vdivps(z, x, y) : a.vdivpd(z, x, y);
    }

    // In each lane, `count` bits after the `skipped` highest.
    void SetBits(const Xbyak::Xmm& x, uint8_t count, uint8_t skipped) {
      a.vpcmpeqd(x, x, x);
      is_narrow ? a.vpslld(x, x, 32 - count) : a.vpsllq(x, x, 64 - count);
      if (skipped)
        is_narrow ? a.vpsrld(x, x, skipped) : a.vpsrlq(x, x, skipped);
    }

    // The value's register, or else `free` with the value loaded.
    Xbyak::Xmm Get(uint32_t value, const Xbyak::Xmm& free) {
      if (value >= stretch.begin) return Register(value - stretch.begin);
      const Xbyak::Address place = PlaceOf(value);
      is_vector   ? a.vmovups(free, place)
      : is_narrow ? a.vmovss(free, place)
                  : a.vmovsd(free, place);
      return free;
    }

    Xbyak::Address PlaceOf(uint32_t value) {
      a.mov(a.rax, a.ptr[a.rdi + sizeof(std::byte*) * value]);
      return is_uniform[value] ? a.ptr[a.rax] : a.ptr[a.rax + a.rcx];
    }

    Xbyak::Xmm Register(size_t number) const {
      return {is_vector ? Xbyak::Operand::YMM : Xbyak::Operand::XMM,
              static_cast<int>(number)};
    }

    Assembler& a;
    const std::vector<Instruction>& instructions;
    const Stretch& stretch;
    const Mask& is_uniform;
    bool is_narrow = instructions[stretch.begin].dtype == DType::kFloat32;
    bool is_vector = true;
  };
};

}  // namespace

bool HasVectorCode(const Instruction& instruction) {
  using enum Opcode;
  if (instruction.kind != Instruction::Kind::kCompute ||
      !IsFloating(instruction.dtype) || !__builtin_cpu_supports("avx2"))
    return false;
  const auto& [opcode, params] = *instruction.operation;
  if (const auto* power = std::get_if<PowerParams>(&params))
    return power->exponent == 2 || power->exponent == 3;
  return opcode == kAdd || opcode == kSub || opcode == kMul || opcode == kDiv ||
         opcode == kNeg || opcode == kAbs || opcode == kSqrt ||
         opcode == kRsqrt;
}

ArithmeticCode Assemble(const Fusion& fusion, Span<Stretch> stretches,
                        const Mask& is_uniform) {
  const auto code =
      TryAssemble<ArithmeticAssembler>(fusion, stretches, is_uniform);
  return code ? ArithmeticCode{code->functions, code} : ArithmeticCode();
}

}  // namespace tracespec::machine_code

#endif  // __x86_64__
