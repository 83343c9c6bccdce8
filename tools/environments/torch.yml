# PyTorch, for the torch.func adapter.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - numpy=2.5.4
  - pytorch-cpu=2.14.1
