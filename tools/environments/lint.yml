# The formatters, linters and type checker that `tools/lint` runs.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - actionlint=1.7.12
  - biome=2.4.10
  - buildifier=8.5.1
  - clang=22.1.0
  - clang-format=22.1.0
  - clang-tools=22.1.0
  - python=3.12
  - ruff=0.16.9
  - pip
  - pip:
      - mypy==2.3.0
