# patchelf, for `tools/package`, `tools/gpu/pack` and `pip install`.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - patchelf=0.19.2
