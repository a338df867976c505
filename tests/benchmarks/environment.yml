# Runs baselines.py. PyTorch is the version and build of the programs' own LibTorch.
channels: [conda-forge]
dependencies:
  - pytorch=2.10=cpu_mkl*
  - numpy
