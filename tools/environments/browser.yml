# Playwright, with which `tools/dashboard/check` drives the system's Chromium.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - playwright==1.66.1
