# The C++ libraries that `benchmarks/compare` times beside the reference.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libtorch=2.14.1=cpu_mkl*
  - mlx=0.31.1
