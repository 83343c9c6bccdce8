# The C++ libraries that `benchmarks/compare` times beside the reference.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - adept=2.0.5
  - libtorch=2.14.1=cpu_mkl*
  - mlx=0.31.1
