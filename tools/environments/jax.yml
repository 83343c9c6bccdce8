# The oracle: the earliest JAX release that exports HiPrim and raises the four
# core errors. Goldens are recorded from it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - jax==0.11.2
      - jaxlib==0.11.2
      - ml_dtypes==0.7.0
      - numpy==2.5.5
      - opt_einsum==3.4.0
      - scipy==1.18.1
