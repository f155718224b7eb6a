"""Training, evaluation and export of the bundled reader."""
