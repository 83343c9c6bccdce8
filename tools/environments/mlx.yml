# MLX, for its adapter and its driver. On the CPU, mx.compile builds its kernels with g++.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - gxx=14.3.0
  - mlx=0.31.1
  - nlohmann_json=3.12.0
  - numpy=2.5.4
  - sysroot_linux-64=2.28
