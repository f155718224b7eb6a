"""Writes the trained network to assets/reader/. tune.py must follow."""

from training.paths import TRAINED_ON
from training.reader import assemble
from training.real import TRAINING, shared_rows
from training.shipping import ship

if __name__ == "__main__":
    ship(assemble())
    TRAINED_ON.write_text("".join(f"{row['id']}\n" for row in shared_rows(TRAINING)))
