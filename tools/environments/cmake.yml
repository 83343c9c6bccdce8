# CMake and Ninja, with which `tools/tests/archive_test` uses the archive.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cmake
  - ninja
