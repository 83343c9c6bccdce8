// What CUDA gives a kernel, for a C++ compiler on the host. It includes no
// header, which keeps each compilation short.

struct Place {
  struct {
    unsigned x;
  } thread, block, threads, blocks;
  void (*barrier)();
};
static const Place* place;

#define threadIdx place->thread
#define blockIdx place->block
#define blockDim place->threads
#define gridDim place->blocks
#define __syncthreads() place->barrier()
#define __global__
#define __shared__ static  // Blocks run one after another.

template <typename Arguments>
void Enter(void (*kernel)(Arguments), const void* words) {
  kernel(*static_cast<const Arguments*>(words));
}

#define ENTRY_POINT(kernel)                                             \
  extern "C" void enter_##kernel(const void* words, const Place* own) { \
    place = own;                                                        \
    Enter(kernel, words);                                               \
  }

#define UNARY(name)                                             \
  inline float name(float x) { return __builtin_##name##f(x); } \
  inline double name(double x) { return __builtin_##name(x); }
#define BINARY(name)                                                        \
  inline float name(float x, float y) { return __builtin_##name##f(x, y); } \
  inline double name(double x, double y) { return __builtin_##name(x, y); }

// clang-format off
UNARY(atan) UNARY(ceil) UNARY(cos) UNARY(cosh) UNARY(erf) UNARY(erfc) UNARY(exp) UNARY(expm1) UNARY(fabs)
UNARY(floor) UNARY(log) UNARY(log1p) UNARY(rint) UNARY(sin) UNARY(sinh) UNARY(sqrt) UNARY(tan)
UNARY(tanh) BINARY(atan2) BINARY(copysign) BINARY(fmod) BINARY(hypot) BINARY(pow)
inline void memcpy(void* to, const void* from, unsigned long bytes) { __builtin_memcpy(to, from, bytes); }
inline int __clzll(long long x) { return x == 0 ? 64 : __builtin_clzll(x); }
inline int __popcll(unsigned long long x) { return x == 0 ? 0 : 1 + __popcll(x & (x - 1)); }
inline float __int_as_float(int bits) { return __builtin_bit_cast(float, bits); }
// clang-format on

// Newton's method. Near 1 it solves for the logarithm of erfc,
// which has digits left there.
inline double erfinv(double x) {
  constexpr double kSlopeAtZero = 1.1283791670955126;
  const double size = fabs(x);
  if (!(size < 1)) return size == 1 ? x / 0.0 : __builtin_nan("");
  double y = size < 0.5 ? 0 : sqrt(-log(1 - size));
  for (int round = 0; round < 8; ++round) {
    const double miss =
        size < 0.5 ? size - erf(y) : log(erfc(y) / (1 - size)) * erfc(y);
    y += miss / (kSlopeAtZero * exp(-y * y));
  }
  return copysign(y, x);
}
inline float erfinv(float x) { return erfinv(double(x)); }

// The instructions that convert float16. As on a GPU, a NaN loses its sign.
inline float FloatOfF16(unsigned short bits) {
  const int size = bits & 0x7fff;
  if (size > 0x7c00) return __int_as_float(0x7fffffff);
  // Its bits, moved into those of a float, are short by the difference of the
  // biases.
  const float value = size == 0x7c00 ? __int_as_float(0x7f800000)
                                     : __int_as_float(size << 13) * 0x1p112f;
  return bits & 0x8000 ? -value : value;
}

inline unsigned short F16OfFloat(float x) {
  if (x != x) return 0x7fff;
  const int sign = copysign(1.0f, x) < 0 ? 0x8000 : 0;
  if (fabs(x) >= 0x1p16f) return sign | 0x7c00;
  const int exponent = fabs(x) < 0x1p-14f ? -14 : __builtin_ilogbf(x);
  return sign | (((exponent + 14) << 10) +
                 int(rint(__builtin_ldexpf(fabs(x), 10 - exponent))));
}
