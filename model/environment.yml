name: oko-model
channels:
  - conda-forge
dependencies:
  - python=3.12.15
  - pytorch-cpu=2.10.0
  - huggingface_hub=1.32.0
  - numpy=2.5.4
  - safetensors=0.8.0
  - scikit-learn=1.9.1
  - ruff=0.16.9
  - pip
  - pip:
      - wordfreq==3.1.1
variables:
  # Without these, glibc hands every large tensor back to the system, and training takes a third longer.
  MALLOC_TRIM_THRESHOLD_: "4000000000"
  MALLOC_MMAP_THRESHOLD_: "1000000000"
