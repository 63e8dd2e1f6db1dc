# The same as ../environment.yml, but for the package itself, which postBuild installs.
name: minimax-lessons
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12  # Binder reads only an exact version here
  - jupyterlab>=4.6
  - ipykernel>=7.4
  - ipywidgets>=8.1
  - anywidget
  - python-graphviz
  - matplotlib-base
  - nbval=0.11
  - pip
