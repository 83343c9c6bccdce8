# Node, for drivers in JavaScript, and TypeScript to check the client's declarations.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=24
  - typescript=5.9.3
