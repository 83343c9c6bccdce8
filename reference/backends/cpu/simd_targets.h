// The instruction sets that Highway compiles for. Include it before Highway.

#ifndef REFERENCE_BACKENDS_CPU_SIMD_TARGETS_H_
#define REFERENCE_BACKENDS_CPU_SIMD_TARGETS_H_

// These would gain little over their neighbours, and each doubles the build.
#define HWY_DISABLED_TARGETS                                           \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | \
   HWY_AVX10_2)

#endif  // REFERENCE_BACKENDS_CPU_SIMD_TARGETS_H_
