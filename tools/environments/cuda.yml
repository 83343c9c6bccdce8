# The parts of the CUDA Toolkit that `--config=cuda` and `tools/lint` need, on a machine that has none.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cuda-version=13.0
  - cuda-crt-dev_linux-64
  - cuda-cudart-dev
  - cuda-nvrtc-dev
  - libcublas-dev
  - libcusolver-dev
  - libcusparse-dev
