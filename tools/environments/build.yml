# Bazel, GCC, the C++ libraries and the command's own Python, for `tools/bazel`.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - bazel=7.7.1
  - benchmark=1.9.5
  - binutils=2.46.1
  - cli11=2.7.2
  - fmt=12.2.0
  - gtest=1.18.0
  - gxx=14.3.0
  - jaxtyping=0.3.11
  - libblas=*=*openblas
  - libhwy=1.4.0
  - lld=22.1.6
  - ml_dtypes=0.5.4
  - nanobind=2.12.0
  - nlohmann_json=3.12.0
  - numpy=2.5.4
  - openblas=0.3.34
  - python=3.12
  - sysroot_linux-64=2.28
  - wadler-lindig=0.1.7
  - xbyak=7.37
