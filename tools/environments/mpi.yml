# MPICH, for `--config=mpi` and for linting the code behind it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - mpich=5.0.2
