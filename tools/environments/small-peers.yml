# autograd and tinygrad, for their adapters, on the oldest Python that an adapter may have.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - pip:
      - autograd==1.9.1
      - numpy==2.3.5
      - tinygrad==0.14.0
