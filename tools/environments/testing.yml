# pytest and jsonschema, for the tests of the protocols and of the pytest plug-in.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - jsonschema=4.26.0
  - numpy=2.5.4
  - pip
  - pip:
      - pytest==9.2.0
      - pytest-xdist==3.9.0
