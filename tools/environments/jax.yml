# The JAX that the default edition's goldens are recorded from, and Quax.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - jax==0.11.2
      - jaxlib==0.11.2
      - quax==0.4.6
