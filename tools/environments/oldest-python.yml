# The oldest Python that the pip package supports, for `tools/tests/install_test`.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
