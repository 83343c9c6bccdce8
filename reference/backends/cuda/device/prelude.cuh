// What every kernel may use: the element types, and what each operation does to
// one element. It means what backends/cpu/scalar_functions.h does. NVRTC has no
// standard library, and takes every function here for a device function.

using i8 = signed char;
using i16 = short;
using i32 = int;
using i64 = long long;
using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using f32 = float;
using f64 = double;

// Only stored: arithmetic happens in f32.
template <int kFractionBits>
struct Half {
  u16 bits;
};
using f16 = Half<10>;
using bf16 = Half<7>;

template <typename T>
struct Complex {
  T re, im;
};
using c64 = Complex<f32>;
using c128 = Complex<f64>;

template <int kCount>
struct Words {
  i64 w[kCount];
};

inline i64 FirstOfThread() {
  return i64(blockIdx.x) * blockDim.x + threadIdx.x;
}
inline i64 ThreadsInGrid() { return i64(gridDim.x) * blockDim.x; }

template <typename A, typename B>
constexpr bool kIsSame = false;
template <typename A>
constexpr bool kIsSame<A, A> = true;
template <typename T>
constexpr bool kIsReal = kIsSame<T, f32> || kIsSame<T, f64>;
template <typename T>
constexpr bool kIsHalf = kIsSame<T, f16> || kIsSame<T, bf16>;
template <typename T>
constexpr bool kIsComplex = kIsSame<T, c64> || kIsSame<T, c128>;

inline f32 Infinity() { return __int_as_float(0x7f800000); }
inline f32 Nan() { return __int_as_float(0x7fc00000); }

// Conversions.

template <typename To, typename From>
To BitCast(From x) {
  static_assert(sizeof(To) == sizeof(From));
  To y;
  memcpy(&y, &x, sizeof(y));
  return y;
}

// The hardware's own. emulation.cuh has them for the host.
#ifdef __CUDA_ARCH__
inline f32 FloatOfF16(u16 bits) {
  f32 x;
  asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
  return x;
}
inline u16 F16OfFloat(f32 x) {
  u16 bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
  return bits;
}
#endif

inline u16 Bf16OfFloat(f32 x) {
#if __CUDA_ARCH__ >= 800
  u16 bits;
  asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(x));
  return bits;
#else
  const u32 bits = BitCast<u32>(x);
  return x != x ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
#endif
}

// Its last bit says whether anything was lost. Rounding that to a half is then
// the same as rounding once.
inline f32 RoundToOdd(f64 x) {
  const f32 nearest = f32(x);
  if (f64(nearest) == x || x != x) return nearest;
  return BitCast<f32>(BitCast<u32>(nearest) - (fabs(f64(nearest)) > fabs(x)) |
                      1);
}
inline f32 RoundToOdd(f32 x) { return x; }
template <typename T>
f32 RoundToOdd(T x) {
  return RoundToOdd(f64(x));
}

// Narrow types use the arithmetic of 32 bits.
template <typename T>
auto Widen(T x) {
  if constexpr (kIsSame<T, bf16>) {
    return __int_as_float(int(u32(x.bits) << 16));
  } else if constexpr (kIsSame<T, f16>) {
    return FloatOfF16(x.bits);
  } else if constexpr (kIsSame<T, i8> || kIsSame<T, i16>) {
    return i32(x);
  } else if constexpr (sizeof(T) < 4) {
    return u32(x);
  } else {
    return x;
  }
}

// Integers wrap, a float saturates to an integer, and a complex number loses
// its imaginary part.
template <typename To, typename From>
To Convert(From x) {
  if constexpr (kIsSame<To, From>) {
    return x;
  } else if constexpr (kIsHalf<From>) {
    return Convert<To>(Widen(x));
  } else if constexpr (kIsComplex<From> && kIsSame<To, bool>) {
    return x.re != 0 || x.im != 0;
  } else if constexpr (kIsComplex<From> && kIsComplex<To>) {
    return {decltype(To::re)(x.re), decltype(To::re)(x.im)};
  } else if constexpr (kIsComplex<From>) {
    return Convert<To>(x.re);
  } else if constexpr (kIsComplex<To>) {
    return {decltype(To::re)(x), 0};
  } else if constexpr (kIsSame<To, f16>) {
    return {F16OfFloat(RoundToOdd(x))};
  } else if constexpr (kIsSame<To, bf16>) {
    return {Bf16OfFloat(RoundToOdd(x))};
  } else if constexpr (kIsReal<From> && !kIsReal<To> && !kIsSame<To, bool>) {
    constexpr To kLeast =
                     To(-1) < 0 ? To(u64(1) << (8 * sizeof(To) - 1)) : To(0),
                 kMost = To(~kLeast);
    return x != x              ? To(0)
           : x <= From(kLeast) ? kLeast
           : x >= From(kMost)  ? kMost
                               : To(x);
  } else {
    return To(x);
  }
}

// Real numbers and integers. Those wrap around, which C++ promises only for
// unsigned ones.

template <typename T>
auto Wrapping(T x) {
  if constexpr (kIsSame<T, i32>) {
    return u32(x);
  } else if constexpr (kIsSame<T, i64>) {
    return u64(x);
  } else {
    return x;
  }
}

template <typename T>
T Add(T x, T y) {
  return T(Wrapping(x) + Wrapping(y));
}
template <typename T>
T Sub(T x, T y) {
  return T(Wrapping(x) - Wrapping(y));
}
template <typename T>
T Mul(T x, T y) {
  return T(Wrapping(x) * Wrapping(y));
}
template <typename T>
T Neg(T x) {
  return T(-Wrapping(x));
}
template <typename T>
T And(T x, T y) {
  return x & y;
}
template <typename T>
T Or(T x, T y) {
  return x | y;
}
template <typename T>
T Xor(T x, T y) {
  return x ^ y;
}
template <typename T>
T Not(T x) {
  return ~x;
}
template <typename T>
bool Eq(T x, T y) {
  return x == y;
}
template <typename T>
bool Lt(T x, T y) {
  return x < y;
}
template <typename T>
bool IsFinite(T x) {
  return fabs(x) < Infinity();
}
template <typename T>
T Sign(T x) {
  return x > 0 ? T(1) : x < 0 ? T(-1) : x;
}
template <typename T>
T Round(T x) {
  return rint(x);
}
template <typename T>
T Atan2(T x, T y) {
  return atan2(x, y);
}
template <typename T>
T Atan(T x) {
  return atan(x);
}
template <typename T>
T Ceil(T x) {
  return ceil(x);
}
template <typename T>
T Cos(T x) {
  return cos(x);
}
template <typename T>
T Cosh(T x) {
  return cosh(x);
}
template <typename T>
T Erf(T x) {
  return erf(x);
}
template <typename T>
T ErfInv(T x) {
  return erfinv(x);
}
template <typename T>
T Conj(T x) {
  return x;
}
template <typename T>
T Exp(T x) {
  return exp(x);
}
template <typename T>
T Expm1(T x) {
  return expm1(x);
}
template <typename T>
T Floor(T x) {
  return floor(x);
}
template <typename T>
T Log(T x) {
  return log(x);
}
template <typename T>
T Log1p(T x) {
  return log1p(x);
}
template <typename T>
T Sin(T x) {
  return sin(x);
}
template <typename T>
T Sinh(T x) {
  return sinh(x);
}
template <typename T>
T Sqrt(T x) {
  return sqrt(x);
}
template <typename T>
T Tan(T x) {
  return tan(x);
}
template <typename T>
T Tanh(T x) {
  return tanh(x);
}

template <typename T>
T Abs(T x) {
  if constexpr (kIsReal<T>) {
    return fabs(x);
  } else {
    return x < 0 ? Neg(x) : x;
  }
}

// Integer division never traps: x / 0 has all bits set, and overflow wraps.
template <typename T>
T Div(T x, T y) {
  if constexpr (!kIsReal<T>) {
    if (y == 0) return T(-1);
    if (T(-1) < 0 && y == T(-1)) return Neg(x);
  }
  return x / y;
}

template <typename T>
T Rem(T x, T y) {
  if constexpr (kIsReal<T>) {
    return fmod(x, y);
  } else {
    return Sub(x, Mul(Div(x, y), y));
  }
}

// Complex numbers. All but the simplest functions work in f64.

template <typename T>
Complex<T> MakeComplex(T re, T im) {
  return {re, im};
}
template <typename T>
Complex<T> Narrow(f64 re, f64 im) {
  return {T(re), T(im)};
}
template <typename T>
T Real(Complex<T> z) {
  return z.re;
}
template <typename T>
T Imag(Complex<T> z) {
  return z.im;
}
template <typename T>
T Abs(Complex<T> z) {
  return hypot(z.re, z.im);
}
template <typename T>
Complex<T> Conj(Complex<T> z) {
  return {z.re, -z.im};
}
template <typename T>
Complex<T> Neg(Complex<T> z) {
  return {-z.re, -z.im};
}
template <typename T>
Complex<T> TimesI(Complex<T> z) {
  return {-z.im, z.re};
}
template <typename T>
Complex<T> OverI(Complex<T> z) {
  return {z.im, -z.re};
}
template <typename T>
Complex<T> Add(Complex<T> x, Complex<T> y) {
  return {x.re + y.re, x.im + y.im};
}
template <typename T>
Complex<T> Sub(Complex<T> x, Complex<T> y) {
  return {x.re - y.re, x.im - y.im};
}
template <typename T>
bool Eq(Complex<T> x, Complex<T> y) {
  return x.re == y.re && x.im == y.im;
}
template <typename T>
bool Lt(Complex<T> x, Complex<T> y) {
  return x.re < y.re || (x.re == y.re && x.im < y.im);
}

template <typename T>
Complex<T> Mul(Complex<T> x, Complex<T> y) {
  return {x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re};
}

// Scaled by the larger part of the divisor, so that no square overflows.
template <typename T>
Complex<T> Div(Complex<T> x, Complex<T> y) {
  if (y.re == 0 && y.im == 0) return {x.re / y.re, x.im / y.re};
  if (fabs(y.re) < fabs(y.im)) {
    x = OverI(x);
    y = OverI(y);
  }
  const f64 ratio = f64(y.im) / y.re, size = y.re + y.im * ratio;
  return Narrow<T>((x.re + x.im * ratio) / size, (x.im - x.re * ratio) / size);
}

template <typename T>
Complex<T> Sign(Complex<T> z) {
  const T size = Abs(z);
  return size == 0 ? z : Complex<T>{z.re / size, z.im / size};
}

template <typename T>
Complex<T> Exp(Complex<T> z) {
  const f64 size = exp(f64(z.re)), angle = z.im;
  return Narrow<T>(size * cos(angle), angle == 0 ? angle : size * sin(angle));
}

template <typename T>
Complex<T> Expm1(Complex<T> z) {
  const f64 angle = z.im, half = sin(angle / 2);
  return Narrow<T>(expm1(f64(z.re)) * cos(angle) - 2 * half * half, Exp(z).im);
}

template <typename T>
Complex<T> Log(Complex<T> z) {
  return Narrow<T>(log(hypot(f64(z.re), f64(z.im))),
                   atan2(f64(z.im), f64(z.re)));
}

template <typename T>
Complex<T> Log1p(Complex<T> z) {
  const f64 re = z.re, im = z.im;
  return Narrow<T>(hypot(re, im) < 0.5 ? log1p(re * (2 + re) + im * im) / 2
                                       : log(hypot(1 + re, im)),
                   atan2(im, 1 + re));
}

template <typename T>
Complex<T> Sqrt(Complex<T> z) {
  const f64 re = z.re, im = z.im,
            larger = sqrt(fabs(re) / 2 + hypot(re, im) / 2);
  if (larger == 0) return {0, z.im};
  const f64 smaller = fabs(im) / (2 * larger);
  return re >= 0 ? Narrow<T>(larger, copysign(smaller, im))
                 : Narrow<T>(smaller, copysign(larger, im));
}

template <typename T>
Complex<T> Sinh(Complex<T> z) {
  return Narrow<T>(sinh(f64(z.re)) * cos(f64(z.im)),
                   cosh(f64(z.re)) * sin(f64(z.im)));
}

template <typename T>
Complex<T> Cosh(Complex<T> z) {
  return Narrow<T>(cosh(f64(z.re)) * cos(f64(z.im)),
                   sinh(f64(z.re)) * sin(f64(z.im)));
}

template <typename T>
Complex<T> Tanh(Complex<T> z) {
  const f64 re = z.re, s = sinh(re), c = cos(f64(z.im)), size = s * s + c * c;
  return Narrow<T>(fabs(re) > 40 ? copysign(1.0, re) : s * cosh(re) / size,
                   sin(f64(z.im)) * c / size);
}

template <typename T>
Complex<T> Sin(Complex<T> z) {
  return OverI(Sinh(TimesI(z)));
}
template <typename T>
Complex<T> Cos(Complex<T> z) {
  return Cosh(TimesI(z));
}
template <typename T>
Complex<T> Tan(Complex<T> z) {
  return OverI(Tanh(TimesI(z)));
}

template <typename T>
Complex<T> Atan(Complex<T> z) {
  const c128 turned = TimesI(Convert<c128>(z)),
             twice = OverI(Sub(Log1p(turned), Log1p(Neg(turned))));
  return Narrow<T>(twice.re / 2, twice.im / 2);
}

template <typename T>
Complex<T> Atan2(Complex<T> x, Complex<T> y) {
  return OverI(Log(Div(Add(y, TimesI(x)), Sqrt(Add(Mul(x, x), Mul(y, y))))));
}

// Any number.

template <typename T>
bool Ne(T x, T y) {
  return !Eq(x, y);
}
template <typename T>
bool Gt(T x, T y) {
  return Lt(y, x);
}
template <typename T>
bool Le(T x, T y) {
  return Lt(x, y) || Eq(x, y);
}
template <typename T>
bool Ge(T x, T y) {
  return Le(y, x);
}
template <typename T>
bool IsMinusZero(T) {
  return false;
}
inline bool IsMinusZero(float x) { return x == 0 && 1 / x < 0; }
inline bool IsMinusZero(double x) { return x == 0 && 1 / x < 0; }
// NaN wins on either side, and -0 is less than 0.
template <typename T>
T Max(T x, T y) {
  return Ne(x, x) || Lt(y, x) || (Eq(x, y) && IsMinusZero(y)) ? x : y;
}
template <typename T>
T Min(T x, T y) {
  return Ne(x, x) || Lt(x, y) || (Eq(x, y) && IsMinusZero(x)) ? x : y;
}
template <typename T>
T Rsqrt(T x) {
  return Div(Convert<T>(1), Sqrt(x));
}
template <typename T>
T Logistic(T x) {
  return Div(Convert<T>(1), Add(Convert<T>(1), Exp(Neg(x))));
}

template <typename T>
T PowerBySquaring(T base, u64 exponent) {
  T power = exponent % 2 ? base : Convert<T>(1);
  while (exponent /= 2) {
    base = Mul(base, base);
    if (exponent % 2) power = Mul(power, base);
  }
  return power;
}

template <typename T>
T IntegerPow(T x, i64 exponent) {
  return exponent >= 0 ? PowerBySquaring(x, exponent)
                       : Div(Convert<T>(1), PowerBySquaring(x, -u64(exponent)));
}

template <typename T>
T Pow(T x, T y) {
  if constexpr (kIsComplex<T>) {
    if (Eq(y, T{})) return {1, 0};
    return Eq(x, T{}) && y.re > 0
               ? T{}
               : Convert<T>(Exp(Mul(Convert<c128>(y), Log(Convert<c128>(x)))));
  } else if constexpr (kIsReal<T>) {
    return pow(x, y);
  } else {
    return PowerBySquaring(x, y);
  }
}

// Bits. A shift by the width or more, or by a negative count, moves every bit
// out.

template <typename T>
constexpr u64 kWidth = 8 * sizeof(T);

template <typename T>
u64 BitsOf(T x) {
  return u64(x) << (64 - kWidth<T>) >> (64 - kWidth<T>);
}
template <typename T>
T Clz(T x) {
  return __clzll(BitsOf(x)) - (64 - kWidth<T>);
}
template <typename T>
T PopulationCount(T x) {
  return __popcll(BitsOf(x));
}
template <typename T>
T ShiftLeft(T x, T y) {
  return BitsOf(y) < kWidth<T> ? BitsOf(x) << BitsOf(y) : 0;
}
template <typename T>
T ShiftRightLogical(T x, T y) {
  return BitsOf(y) < kWidth<T> ? BitsOf(x) >> BitsOf(y) : 0;
}
template <typename T>
T ShiftRightArithmetic(T x, T y) {
  return i64(u64(x) << (64 - kWidth<T>)) >>
         (64 - kWidth<T> + Min(BitsOf(y), kWidth<T> - 1));
}

// As in backends/cpu/bits.cc.
inline u64 Threefry(u64 key, u64 counter) {
  constexpr int kRotations[] = {13, 15, 26, 6, 17, 29, 16, 24};
  const u32 schedule[] = {u32(key), u32(key >> 32),
                          u32(key ^ key >> 32 ^ 0x1BD11BDA)};
  u32 x = counter, y = counter >> 32;
#pragma unroll
  for (u32 round = 0; round <= 20; ++round) {
    if (round % 4 == 0) {
      x += schedule[round / 4 % 3];
      y += schedule[(round / 4 + 1) % 3] + round / 4;
    }
    if (round == 20) break;
    x += y;
    y = (y << kRotations[round % 8] | y >> (32 - kRotations[round % 8])) ^ x;
  }
  return u64(y) << 32 | x;
}
