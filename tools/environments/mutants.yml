# The C++ parser with which `tools/mutants` finds what to change.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - tree-sitter==0.27.0
      - tree-sitter-cpp==0.23.4
