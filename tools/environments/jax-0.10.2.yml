# An older release of JAX, for its adapter.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - jax==0.10.2
      - jaxlib==0.10.2
      - quax==0.4.6
