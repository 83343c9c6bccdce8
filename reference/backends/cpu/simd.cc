// Highway compiles this file once for each instruction set, and picks one at
// run time. The compiler vectorises the simple loops; the functions that it
// can't are Highway's.

#include "reference/backends/cpu/simd.h"

#include <algorithm>
#include <array>
#include <functional>
#include <limits>

#include "reference/backends/cpu/scalar_functions.h"
#include "reference/backends/cpu/simd_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reference/backends/cpu/simd.cc"
#include "hwy/foreach_target.h"
// They must come after it.
#include "hwy/contrib/math/math-inl.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace tracespec::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// A bool is a byte that is 0 or 1. As a byte it vectorises.
template <typename T>
using Lane = std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>;

template <typename Visit>
auto WithNumberType(DType dtype, const Visit& visit) {
  if (dtype == DType::kFloat32) return visit(float{});
  if (dtype == DType::kFloat64) return visit(double{});
  return dtype == DType::kInt32 ? visit(int32_t{}) : visit(int64_t{});
}

template <typename Visit>
auto WithFusableType(DType dtype, const Visit& visit) {
  return dtype == DType::kBool ? visit(bool{}) : WithNumberType(dtype, visit);
}

template <typename T, typename F>
void Map1(void* result, const void* x, const void*, const void*, int64_t count,
          int64_t) {
  auto* HWY_RESTRICT out = static_cast<Lane<decltype(F()(T()))>*>(result);
  for (int64_t i = 0; i < count; ++i)
    out[i] = F()(static_cast<const Lane<T>*>(x)[i]);
}

template <typename T, typename F>
void Map2(void* result, const void* x, const void* y, const void*,
          int64_t count, int64_t) {
  auto* HWY_RESTRICT out = static_cast<Lane<decltype(F()(T(), T()))>*>(result);
  for (int64_t i = 0; i < count; ++i)
    out[i] = F()(static_cast<const T*>(x)[i], static_cast<const T*>(y)[i]);
}

template <typename T>
void Select(void* result, const void* which, const void* x, const void* y,
            int64_t count, int64_t) {
  auto* HWY_RESTRICT out = static_cast<T*>(result);
  for (int64_t i = 0; i < count; ++i) {
    const T if_false = static_cast<const T*>(x)[i],
            if_true = static_cast<const T*>(y)[i];
    out[i] = static_cast<const uint8_t*>(which)[i] ? if_true : if_false;
  }
}

// IntegerPower, with its loop outside the one over the elements.
template <typename T>
void PowerOfEach(void* result, const void* x, const void*, const void*,
                 int64_t count, int64_t exponent) {
  auto* HWY_RESTRICT out = static_cast<T*>(result);
  const auto* base = static_cast<const T*>(x);
  // The usual powers, in one pass.
  if (exponent == 2 || exponent == 3) {
    for (int64_t i = 0; i < count; ++i) {
      const T square = Multiply(base[i], base[i]);
      out[i] = exponent == 2 ? square : Multiply(base[i], square);
    }
    return;
  }
  std::array<T, kBlockSize> squares;
  uint64_t bits = exponent < 0 ? -Wrapping(exponent) : exponent;
  for (int64_t i = 0; i < count; ++i) out[i] = bits % 2 ? base[i] : T(1);
  for (; bits /= 2; base = squares.data()) {
    for (int64_t i = 0; i < count; ++i) {
      squares[i] = Multiply(base[i], base[i]);
      out[i] = bits % 2 ? Multiply(out[i], squares[i]) : out[i];
    }
  }
  for (int64_t i = 0; exponent < 0 && i < count; ++i) out[i] = T(1) / out[i];
}

// x P(x²) / Q(x²), a minimax fit on [0, 9]. It is within 3 units in the last
// place, for half the work of going through exp.
template <typename D, typename V>
HWY_INLINE V TanhOfFloats(D d, V x) {
  using Coefficients = std::array<float, 5>;
  constexpr Coefficients kP = {1.34198253e-08, 2.0661264e-05, 0.00349899614,
                               0.133839801, 1},
                         kQ = {7.80473044e-07, 0.000329103845, 0.0258902069,
                               0.46717301, 1};
  const V square = hn::Mul(x, x), one = hn::Set(d, 1);
  V p = hn::Set(d, kP[0]), q = hn::Set(d, kQ[0]);
  for (size_t i = 1; i < kP.size(); ++i) {
    p = hn::MulAdd(p, square, hn::Set(d, kP[i]));
    q = hn::MulAdd(q, square, hn::Set(d, kQ[i]));
  }
  const V size = hn::Abs(x),
          fitted = hn::Min(hn::Div(hn::Mul(size, p), q), one);
  return hn::CopySignToAbs(
      hn::IfThenElse(hn::Lt(size, hn::Set(d, 9)), fitted, one), x);
}

template <Opcode kOpcode, typename D, typename V>
HWY_INLINE V Evaluate(D d, V x) {
  const V one = hn::Set(d, 1);
  // Highway's functions may lose the sign of a zero.
  [[maybe_unused]] const auto keeping_zero = [&](V y) HWY_ATTR {
    return hn::IfThenElse(hn::Eq(x, hn::Zero(d)), x, y);
  };
  // Highway's Exp is documented only for finite numbers, and its Log1p only
  // from 0 on.
  if constexpr (kOpcode == Opcode::kExp)
    return hn::Exp(
        d, hn::Max(x, hn::Set(d, hwy::LowestValue<hn::TFromD<decltype(d)>>())));
  if constexpr (kOpcode == Opcode::kExpm1) return keeping_zero(hn::Expm1(d, x));
  if constexpr (kOpcode == Opcode::kLog) return hn::Log(d, x);
  if constexpr (kOpcode == Opcode::kLog1p) {
    // The quotient undoes the rounding of the sum.
    const auto sum = hn::Add(x, one);
    return hn::IfThenElse(
        hn::Eq(sum, one), x,
        hn::Mul(hn::Log(d, sum), hn::Div(x, hn::Sub(sum, one))));
  }
  if constexpr (kOpcode == Opcode::kSin) return keeping_zero(hn::Sin(d, x));
  if constexpr (kOpcode == Opcode::kCos) return hn::Cos(d, x);
  if constexpr (kOpcode == Opcode::kTanh && sizeof(hn::TFromD<D>) == 4)
    return TanhOfFloats(d, x);
  if constexpr (kOpcode == Opcode::kTanh) return keeping_zero(hn::Tanh(d, x));
  if constexpr (kOpcode == Opcode::kSqrt) return hn::Sqrt(x);
  if constexpr (kOpcode == Opcode::kRsqrt) return hn::Div(one, hn::Sqrt(x));
  if constexpr (kOpcode == Opcode::kLogistic)
    return hn::Div(one, hn::Add(one, hn::Exp(d, hn::Neg(x))));
}

// Where Highway's function is accurate. No NaN lies there.
template <Opcode kOpcode, typename D, typename V>
HWY_INLINE auto IsInDomain(D d, V x) {
  using T = hn::TFromD<D>;
  using Limits = std::numeric_limits<T>;
  constexpr T kLargestExponent = sizeof(T) == 4 ? 87 : 700;
  const auto between = [&](T low, T high) HWY_ATTR {
    return hn::And(hn::Ge(x, hn::Set(d, low)), hn::Le(x, hn::Set(d, high)));
  };
  using enum Opcode;
  if (kOpcode == kExp) return between(-Limits::infinity(), kLargestExponent);
  if (kOpcode == kExpm1 || kOpcode == kLogistic)
    return between(-kLargestExponent, kLargestExponent);
  if (kOpcode == kLog) return between(Limits::min(), Limits::max());
  if (kOpcode == kLog1p)
    return between(Limits::epsilon() - 1, Limits::max() / 2);
  if (kOpcode == kSin || kOpcode == kCos) return between(-1000, 1000);
  return between(Limits::lowest(), Limits::max());
}

// An element outside the domain gets the plain function. So no result depends
// on its neighbours.
template <typename T, Opcode kOpcode>
void MapVectors(void* result, const void* x, const void*, const void*,
                int64_t count, int64_t) {
  const hn::ScalableTag<T> d;
  const auto lanes = static_cast<int64_t>(hn::Lanes(d));
  auto* out = static_cast<T*>(result);
  const auto* in = static_cast<const T*>(x);
  auto is_plain = hn::MaskFalse(d);
  int64_t i = 0;
  for (; i + lanes <= count; i += lanes) {
    const auto v = hn::LoadU(d, in + i);
    is_plain = hn::Or(is_plain, hn::Not(IsInDomain<kOpcode>(d, v)));
    hn::StoreU(Evaluate<kOpcode>(d, v), d, out + i);
  }
  if (i < count) {
    const auto v = hn::LoadNOr(hn::Set(d, 1), d, in + i, count - i);
    is_plain = hn::Or(is_plain, hn::Not(IsInDomain<kOpcode>(d, v)));
    hn::StoreN(Evaluate<kOpcode>(d, v), d, out + i, count - i);
  }
  if (hn::AllFalse(d, is_plain)) return;
  const auto plain = WithUnaryFunction<T>(kOpcode, [](auto f) -> T (*)(T) {
    return [](T element) -> T { return decltype(f)()(element); };
  });
  for (i = 0; i < count; ++i) {
    if (hn::AllFalse(d, IsInDomain<kOpcode>(d, hn::Set(d, in[i]))))
      out[i] = plain(in[i]);
  }
}

template <typename T, Opcode... kOpcodes>
MapKernel VectorKernel(Opcode opcode) {
  MapKernel found = nullptr;
  ((found = opcode == kOpcodes ? MapVectors<T, kOpcodes> : found), ...);
  return found;
}

template <typename T>
MapKernel ArithmeticKernel(Opcode opcode) {
  using enum Opcode;
  if constexpr (std::is_floating_point_v<T>) {
    if (const MapKernel kernel =
            VectorKernel<T, kExp, kExpm1, kLog, kLog1p, kSin, kCos, kTanh,
                         kSqrt, kRsqrt, kLogistic>(opcode))
      return kernel;
  }
  if (opcode == kIntegerPow) return PowerOfEach<T>;
  if (InfoOf(opcode).family == Family::kUnary)
    return WithUnaryFunction<T>(
        opcode, [](auto f) -> MapKernel { return Map1<T, decltype(f)>; });
  return WithBinaryFunction<T>(
      opcode, [](auto f) -> MapKernel { return Map2<T, decltype(f)>; });
}

MapKernel LogicKernel(Opcode opcode) {
  if (opcode == Opcode::kNot) return Map1<uint8_t, std::logical_not<uint8_t>>;
  if (opcode == Opcode::kAnd) return Map2<uint8_t, std::bit_and<uint8_t>>;
  if (opcode == Opcode::kOr) return Map2<uint8_t, std::bit_or<uint8_t>>;
  return Map2<uint8_t, std::bit_xor<uint8_t>>;
}

template <typename To>
struct ConvertTo {
  template <typename From>
  To operator()(From x) const {
    return ConvertElement<To>(x);
  }
};

// Rows of two to four elements, as the points of a space are, need loops whose
// length is known. Returns whether `run` was called with that length.
template <typename Run>
HWY_INLINE bool TryShortRows(const Rows& rows, const Run& run) {
  if (rows.count == 2) run(std::integral_constant<int, 2>());
  if (rows.count == 3) run(std::integral_constant<int, 3>());
  if (rows.count == 4) run(std::integral_constant<int, 4>());
  return rows.count >= 2 && rows.count <= 4;
}

template <int kCount, typename T>
void LoadShortRows(const T* HWY_RESTRICT in, T* HWY_RESTRICT out,
                   const Rows rows) {
  if (rows.stride == 0 && rows.row_stride == 1) {
    for (int64_t row = 0; row < rows.num_rows; ++row) {
      for (int i = 0; i < kCount; ++i) out[row * kCount + i] = in[row];
    }
    return;
  }
  for (int64_t row = 0; row < rows.num_rows; ++row, in += rows.row_stride) {
    for (int i = 0; i < kCount; ++i)
      out[row * kCount + i] = in[i * rows.stride];
  }
}

template <typename T>
void Load(void* memory, void* block, const Rows& rows) {
  const auto [num_rows, row_stride, count, stride] = rows;
  auto* HWY_RESTRICT out = static_cast<T*>(block);
  const auto* in = static_cast<const T*>(memory);
  if constexpr (sizeof(T) == 4 || sizeof(T) == 8) {
    if (TryShortRows(rows, [&](auto length) HWY_ATTR {
          LoadShortRows<length>(in, out, rows);
        }))
      return;
  }
  for (int64_t row = 0; row < num_rows; ++row, in += row_stride, out += count) {
    if (stride == 0) {
      const T repeated = *in;
      for (int64_t i = 0; i < count; ++i) out[i] = repeated;
    } else if (stride == 1) {
      for (int64_t i = 0; i < count; ++i) out[i] = in[i];
    } else {
      for (int64_t i = 0; i < count; ++i) out[i] = in[i * stride];
    }
  }
}

template <typename T>
void Store(void* memory, void* block, const Rows& rows) {
  const auto [num_rows, row_stride, count, stride] = rows;
  const auto* in = static_cast<const T*>(block);
  auto* HWY_RESTRICT out = static_cast<T*>(memory);
  for (int64_t row = 0; row < num_rows; ++row, in += count, out += row_stride) {
    if (stride == 1) {
      for (int64_t i = 0; i < count; ++i) out[i] = in[i];
    } else {
      for (int64_t i = 0; i < count; ++i) out[i * stride] = in[i];
    }
  }
}

// Elements are moved as bytes, whatever they stand for.
template <typename Visit>
RowsKernel WithBytes(size_t size, const Visit& visit) {
  if (size == 1) return visit(uint8_t{});
  if (size == 2) return visit(uint16_t{});
  if (size == 4) return visit(uint32_t{});
  return size == 8 ? visit(uint64_t{}) : visit(std::array<uint64_t, 2>{});
}

template <Opcode kOpcode, typename T>
HWY_INLINE T Combine(T x, T y) {
  if constexpr (kOpcode == Opcode::kReduceSum) return Add(x, y);
  return kOpcode == Opcode::kReduceMax ? Max(x, y) : Min(x, y);
}

// On some targets Ne is false for a NaN, as Eq is.
template <typename V>
HWY_INLINE auto IsNan(V x) {
  return hn::Not(hn::Eq(x, x));
}

// Each lane combines a share of the row, and then the lanes are combined.
template <Opcode kOpcode, typename T, typename Sum>
HWY_INLINE Sum CombineRow(Sum total, const T* row, int64_t count) {
  const hn::ScalableTag<T> d;
  const auto lanes = static_cast<int64_t>(hn::Lanes(d));
  int64_t i = 0;
  if (count >= lanes) {
    auto combined = hn::LoadU(d, row);
    auto is_nan = IsNan(combined);
    for (i = lanes; i + lanes <= count; i += lanes) {
      const auto next = hn::LoadU(d, row + i);
      if constexpr (kOpcode == Opcode::kReduceSum) {
        combined = hn::Add(combined, next);
      } else {
        combined = kOpcode == Opcode::kReduceMax ? hn::Max(combined, next)
                                                 : hn::Min(combined, next);
        is_nan = hn::Or(is_nan, IsNan(next));
      }
    }
    if constexpr (kOpcode == Opcode::kReduceSum) {
      total = Add<Sum>(total, hn::ReduceSum(d, combined));
    } else {
      const T best = kOpcode == Opcode::kReduceMax ? hn::ReduceMax(d, combined)
                                                   : hn::ReduceMin(d, combined);
      // Highway's Max and Min leave NaNs and the sign of a zero to the target.
      if (best != 0 && hn::AllFalse(d, is_nan)) {
        total = Combine<kOpcode>(total, best);
      } else {
        i = 0;
      }
    }
  }
  for (; i < count; ++i) total = Combine<kOpcode, Sum>(total, row[i]);
  return total;
}

// Each row to a total of its own, or else all rows to the same totals.
template <int kCount, typename T, typename Sum>
void SumShortRows(const T* HWY_RESTRICT in, Sum* HWY_RESTRICT totals,
                  const Rows rows) {
  if (rows.stride == 0) {
    for (int64_t row = 0; row < rows.num_rows; ++row) {
      for (int i = 0; i < kCount; ++i) totals[row] += in[row * kCount + i];
    }
    return;
  }
  std::array<Sum, kCount> sums;
  std::copy_n(totals, kCount, sums.begin());
  for (int64_t row = 0; row < rows.num_rows; ++row) {
    for (int i = 0; i < kCount; ++i) sums[i] += in[row * kCount + i];
  }
  std::ranges::copy(sums, totals);
}

template <Opcode kOpcode, typename T, typename Sum = T>
void Reduce(void* memory, void* block, const Rows& rows) {
  const auto [num_rows, row_stride, count, stride] = rows;
  const auto* in = static_cast<const T*>(block);
  auto* HWY_RESTRICT totals = static_cast<Sum*>(memory);
  if constexpr (kOpcode == Opcode::kReduceSum && std::is_floating_point_v<T>) {
    if (stride + row_stride == 1 &&
        TryShortRows(rows, [&](auto length) HWY_ATTR {
          SumShortRows<length>(in, totals, rows);
        }))
      return;
  }
  for (int64_t row = 0; row < num_rows;
       ++row, in += count, totals += row_stride) {
    if (stride == 0) {
      *totals = CombineRow<kOpcode>(*totals, in, count);
    } else {
      for (int64_t i = 0; i < count; ++i)
        totals[i] = Combine<kOpcode, Sum>(totals[i], in[i]);
    }
  }
}

}  // namespace

MapKernel MapKernelFor(Opcode opcode, DType operand, DType result) {
  if (opcode == Opcode::kSelectN)
    return WithFusableType(
        result, []<typename T>(T) -> MapKernel { return Select<Lane<T>>; });
  if (opcode == Opcode::kConvertElementType) {
    return WithFusableType(operand, [&]<typename From>(From) {
      return WithFusableType(result, []<typename To>(To) -> MapKernel {
        return Map1<From, ConvertTo<To>>;
      });
    });
  }
  if (operand == DType::kBool) return LogicKernel(opcode);
  return WithNumberType(
      operand, [&]<typename T>(T) { return ArithmeticKernel<T>(opcode); });
}

RowsKernel LoadKernelFor(size_t size) {
  return WithBytes(size, []<typename T>(T) -> RowsKernel { return Load<T>; });
}

RowsKernel StoreKernelFor(size_t size) {
  return WithBytes(size, []<typename T>(T) -> RowsKernel { return Store<T>; });
}

RowsKernel ReduceKernelFor(Opcode opcode, DType dtype) {
  return WithNumberType(dtype, [&]<typename T>(T) -> RowsKernel {
    if (opcode == Opcode::kReduceSum)
      return Reduce<Opcode::kReduceSum, T, Total<T>>;
    if (opcode == Opcode::kReduceMax) return Reduce<Opcode::kReduceMax, T>;
    return Reduce<Opcode::kReduceMin, T>;
  });
}

}  // namespace tracespec::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tracespec::cpu {

HWY_EXPORT(MapKernelFor);
HWY_EXPORT(LoadKernelFor);
HWY_EXPORT(StoreKernelFor);
HWY_EXPORT(ReduceKernelFor);

MapKernel FindMapKernel(Opcode opcode, DType operand, DType result) {
  return HWY_DYNAMIC_DISPATCH(MapKernelFor)(opcode, operand, result);
}

RowsKernel FindLoadKernel(size_t element_size) {
  return HWY_DYNAMIC_DISPATCH(LoadKernelFor)(element_size);
}

RowsKernel FindStoreKernel(size_t element_size) {
  return HWY_DYNAMIC_DISPATCH(StoreKernelFor)(element_size);
}

RowsKernel FindReduceKernel(Opcode opcode, DType dtype) {
  return HWY_DYNAMIC_DISPATCH(ReduceKernelFor)(opcode, dtype);
}

DType TotalDType(Opcode opcode, DType dtype) {
  return opcode == Opcode::kReduceSum && dtype == DType::kFloat32
             ? DType::kFloat64
             : dtype;
}

}  // namespace tracespec::cpu
#endif  // HWY_ONCE
