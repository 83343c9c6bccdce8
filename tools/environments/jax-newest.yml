# The JAX that the newest edition's goldens are recorded from, and Quax.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - jax==0.12.2
      - jaxlib==0.12.2
      - quax==0.4.6
