// Highway compiles this file once for each instruction set, as it does simd.cc.

#include "reference/backends/cpu/thin_gemm.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "reference/backends/cpu/simd_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reference/backends/cpu/thin_gemm.cc"
#include "hwy/foreach_target.h"
// They must come after it.
#include "hwy/aligned_allocator.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace tracespec::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Factor = StridedMatrix<const float>;
using Floats = hn::CappedTag<float, 16>;

// A tile of the result is 6 rows by two vectors, which fill the registers. The
// right factor is copied in strips of that width, a cache's worth at a time.
constexpr int64_t kTileRows = 6, kPanelSize = 32 * kMostThinDepth;

int64_t StripWidth() { return 2 * hn::Lanes(Floats()); }

HWY_INLINE void TransposeFourByFour(const float* from, int64_t from_stride,
                                    float* to, int64_t to_stride) {
  using Four = float __attribute__((vector_size(16)));
  std::array<Four, 4> in;
  for (int i = 0; i < 4; ++i)
    std::memcpy(&in[i], from + i * from_stride, sizeof(Four));
  for (int round = 0; round < 2; ++round) {
    in = {__builtin_shufflevector(in[0], in[2], 0, 4, 1, 5),
          __builtin_shufflevector(in[0], in[2], 2, 6, 3, 7),
          __builtin_shufflevector(in[1], in[3], 0, 4, 1, 5),
          __builtin_shufflevector(in[1], in[3], 2, 6, 3, 7)};
  }
  for (int i = 0; i < 4; ++i)
    std::memcpy(to + i * to_stride, &in[i], sizeof(Four));
}

// The last strip is filled up with zeros.
void CopyStrips(Factor right, int64_t depth, int64_t columns, float* panel) {
  const Floats d;
  const int64_t width = StripWidth(), lanes = width / 2;
  const auto place = [&](int64_t k, int64_t j) {
    return panel + j / width * width * depth + k * width + j % width;
  };
  int64_t whole_columns = columns / width * width, whole_depth = depth;
  if (right.column_stride == 1) {
    for (int64_t k = 0; k < depth; ++k) {
      for (int64_t j = 0; j < whole_columns; j += lanes)
        hn::Store(hn::LoadU(d, right.data + k * right.row_stride + j), d,
                  place(k, j));
    }
  } else {
    whole_depth = width % 4 == 0 && right.row_stride == 1 ? depth / 4 * 4 : 0;
    for (int64_t j = 0; j < whole_columns; j += 4) {
      for (int64_t k = 0; k < whole_depth; k += 4)
        TransposeFourByFour(right.data + j * right.column_stride + k,
                            right.column_stride, place(k, j), width);
    }
  }
  const int64_t end = (columns + width - 1) / width * width;
  for (int64_t k = 0; k < depth; ++k) {
    const float* row = right.data + k * right.row_stride;
    for (int64_t j = k < whole_depth ? whole_columns : 0; j < end; ++j)
      *place(k, j) = j < columns ? row[j * right.column_stride] : 0;
  }
}

template <int kRows>
void Tile(Factor left, Factor strip, int64_t depth, int64_t columns,
          StridedMatrix<float> result) {
  const Floats d;
  const int64_t lanes = hn::Lanes(d);
  hn::Vec<Floats> low[kRows], high[kRows];
  HWY_UNROLL(6)
  for (int i = 0; i < kRows; ++i) low[i] = high[i] = hn::Zero(d);
  HWY_UNROLL(2)
  for (int64_t k = 0; k < depth; ++k, strip.data += strip.row_stride) {
    const auto first = hn::LoadU(d, strip.data),
               second = hn::LoadU(d, strip.data + lanes);
    HWY_UNROLL(6)
    for (int i = 0; i < kRows; ++i) {
      const auto factor = hn::Set(d, left.data[i * left.row_stride]);
      low[i] = hn::MulAdd(factor, first, low[i]);
      high[i] = hn::MulAdd(factor, second, high[i]);
    }
    left.data += left.column_stride;
  }
  HWY_UNROLL(6)
  for (int i = 0; i < kRows; ++i) {
    float* row = result.data + i * result.row_stride;
    const bool fits = columns >= 2 * lanes && result.column_stride == 1;
    float spare[2 * hn::MaxLanes(d)];
    hn::StoreU(low[i], d, fits ? row : spare);
    hn::StoreU(high[i], d, (fits ? row : spare) + lanes);
    for (int64_t j = 0; !fits && j < std::min(columns, 2 * lanes); ++j)
      row[j * result.column_stride] = spare[j];
  }
}

}  // namespace

void MultiplyThin(int64_t rows, int64_t depth, int64_t columns, Factor left,
                  Factor right, StridedMatrix<float> result) {
  constexpr std::array kTiles = {Tile<1>, Tile<2>, Tile<3>,
                                 Tile<4>, Tile<5>, Tile<kTileRows>};
  thread_local const auto panel = hwy::AllocateAligned<float>(kPanelSize);
  if (!panel) HWY_ABORT("out of memory");
  const int64_t width = StripWidth(),
                in_panel = kPanelSize / depth / width * width;
  // For a few rows, copying would cost more than it saves.
  const bool copies =
      rows > kFewRows || right.column_stride != 1 || columns % width != 0;
  for (int64_t first = 0; first < columns; first += in_panel) {
    const int64_t count = std::min(in_panel, columns - first);
    if (copies) CopyStrips(right.From(0, first), depth, count, panel.get());
    for (int64_t i = 0; i < rows; i += kTileRows) {
      const auto tile = kTiles[std::min(kTileRows, rows - i) - 1];
      for (int64_t j = 0; j < count; j += width) {
        tile(left.From(i, 0),
             copies ? Factor{panel.get() + j * depth, width, 1}
                    : right.From(0, first + j),
             depth, count - j, result.From(i, first + j));
      }
    }
  }
}

}  // namespace tracespec::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tracespec::cpu {

HWY_EXPORT(MultiplyThin);

void ThinGemm(int64_t rows, int64_t depth, int64_t columns,
              StridedMatrix<const float> left, StridedMatrix<const float> right,
              StridedMatrix<float> result) {
  // The smaller factor is the one to transpose.
  if (right.column_stride != 1 && rows <= kFewRows && rows >= 8 &&
      depth >= 4 * rows) {
    return HWY_DYNAMIC_DISPATCH(MultiplyThin)(
        columns, depth, rows, right.Transposed(), left.Transposed(),
        result.Transposed());
  }
  HWY_DYNAMIC_DISPATCH(MultiplyThin)(rows, depth, columns, left, right, result);
}

}  // namespace tracespec::cpu
#endif  // HWY_ONCE
