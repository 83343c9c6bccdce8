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
UNARY(atan) UNARY(ceil) UNARY(cos) UNARY(cosh) UNARY(erf) UNARY(exp) UNARY(expm1) UNARY(fabs)
UNARY(floor) UNARY(log) UNARY(log1p) UNARY(rint) UNARY(sin) UNARY(sinh) UNARY(sqrt) UNARY(tan)
UNARY(tanh) BINARY(atan2) BINARY(copysign) BINARY(fmod) BINARY(hypot) BINARY(pow)
inline double ldexp(double x, int exponent) { return __builtin_ldexp(x, exponent); }
inline int ilogb(double x) { return __builtin_ilogb(x); }
inline float __int_as_float(int bits) { return __builtin_bit_cast(float, bits); }
// clang-format on
