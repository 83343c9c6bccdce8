# For the tests of the protocol's schemas, which `conformance/protocol/check` runs.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - jsonschema=4.26.0
