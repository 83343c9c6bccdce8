// Kernels that see an element as bits, and not as a number.

#include <array>
#include <bit>
#include <cstring>

#include "reference/backends/cpu/kernels.h"
#include "reference/backends/cpu/scalar_functions.h"

namespace tracespec::cpu {

namespace {

// Threefry-2x32 with 20 rounds, from Salmon et al., "Parallel random numbers:
// as easy as 1, 2, 3". The first word of each pair is the low one.
uint64_t Threefry(uint64_t key, uint64_t counter) {
  using Words = std::array<uint32_t, 2>;
  constexpr std::array<int, 8> kRotations = {13, 15, 26, 6, 17, 29, 16, 24};
  constexpr uint32_t kParity = 0x1BD11BDA;
  const auto [first, second] = std::bit_cast<Words>(key);
  const std::array<uint32_t, 3> schedule = {first, second,
                                            first ^ second ^ kParity};
  auto [x, y] = std::bit_cast<Words>(counter);
  for (uint32_t round = 0;; ++round) {
    if (round % 4 == 0) {
      x += schedule[round / 4 % 3];
      y += schedule[(round / 4 + 1) % 3] + round / 4;
    }
    if (round == 20) return std::bit_cast<uint64_t>(Words{x, y});
    x += y;
    y = std::rotl(y, kRotations[round % 8]) ^ x;
  }
}

// The operands have `width` bits, and zeros above them. A shift by the width or
// more, or by a negative count, moves every bit out.
uint64_t OnElements(Opcode opcode, uint64_t width, uint64_t x, uint64_t y) {
  using enum BitsOpcode;
  switch (static_cast<BitsOpcode>(opcode)) {
    case kBitcastConvertType:
      break;
    case kClz:
      return width - std::bit_width(x);
    case kPopulationCount:
      return std::popcount(x);
    case kShiftLeft:
      return y < width ? x << y : 0;
    case kShiftRightArithmetic:
      return static_cast<int64_t>(x << (64 - width)) >>
             (64 - width + std::min(y, width - 1));
    case kShiftRightLogical:
      return y < width ? x >> y : 0;
    case kThreefry2x32:
      return Threefry(x, y);
  }
  FailNoKernel(opcode);
}

}  // namespace

Array OnBits(const Operation& operation, ArraySpan in, const Type& result) {
  static_assert(std::endian::native == std::endian::little);
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  if (operation.opcode == Opcode::kBitcastConvertType) {
    std::memcpy(buffer->data(), in[0].buffer()->data(), buffer->num_bytes());
    return Array(std::move(buffer));
  }
  const size_t bytes = SizeOf(result.dtype());
  const Array x = Stretched(in[0], result), y = Stretched(in.back(), result);
  const auto read = [&](const Array& operand, int64_t i) {
    uint64_t bits = 0;
    std::memcpy(
        &bits, operand.buffer()->data() + (operand.ndim() == 0 ? 0 : i * bytes),
        bytes);
    return bits;
  };
  for (int64_t i = 0; i < result.size(); ++i) {
    const uint64_t bits =
        OnElements(operation.opcode, 8 * bytes, read(x, i), read(y, i));
    std::memcpy(buffer->data() + i * bytes, &bits, bytes);
  }
  return Array(std::move(buffer));
}

}  // namespace tracespec::cpu
