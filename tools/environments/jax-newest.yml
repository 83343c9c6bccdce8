# The oracle of the newest edition. Its overlays are recorded from it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - jax==0.12.2
      - jaxlib==0.12.2
      - ml_dtypes==0.7.0
      - numpy==2.5.5
      - opt_einsum==3.4.0
      - scipy==1.18.1
      - quax==0.4.6
      - beartype==0.23.1
      - equinox==0.13.8
      - jaxtyping==0.3.11
      - markdown-it-py==4.4.0
      - mdurl==0.1.2
      - plum-dispatch==2.10.1
      - Pygments==2.21.1
      - rich==15.0.0
      - typing_extensions==4.16.0
      - wadler_lindig==0.1.8
