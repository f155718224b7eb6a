"""Fits the further lessons and writes them to assets/reader/. With `evaluate`, scores them on owners left out."""

import json
import sys

import numpy as np

from training.figures import ranking
from training.fixture import AWKWARD_TEXTS, rounded
from training.further.examples import FURTHER, real_examples, written_examples
from training.further.regression import Read, fit_regression
from training.further.traits import traits_of
from training.histories import turn_hash
from training.network import Network
from training.paths import FURTHER_FIXTURE, FURTHER_WEIGHTS, LEFT_OUT
from training.shipping import NAME, shipped

# Stored meanings carry this name, and are made again when it changes.
MEANINGS = f"{NAME}+2"
FOLDS = 4


def evaluate(read: Read) -> None:
    """It keeps each turn's probabilities, which the benchmarks of lessons can use in place of the shipped fit's."""
    owners = np.array([example.owner for example, _ in read])
    found = np.zeros((len(read), len(FURTHER)))
    for fold in range(FOLDS):
        left_out = np.isin(owners, np.unique(owners[owners != ""])[fold::FOLDS])
        fitted = fit_regression([read[at] for at in np.flatnonzero(~left_out)])
        found[left_out] = fitted.probabilities([read[at][1] for at in np.flatnonzero(left_out)])
    real = owners != ""
    for column, lesson in enumerate(FURTHER):
        holds = np.array([lesson in example.lessons for example, _ in read])
        print(f"{lesson}: {ranking(holds[real], found[real, column], owners[real])}")
    by_turn = {turn_hash(read[at][0].text): dict(zip(FURTHER, found[at], strict=True)) for at in np.flatnonzero(real)}
    LEFT_OUT.write_text(json.dumps(by_turn))


def ship(read: Read, network: Network) -> None:
    fitted = fit_regression(read)
    fitted.ship(FURTHER_WEIGHTS, MEANINGS, FURTHER)

    texts = [*AWKWARD_TEXTS, *(example.text for example in written_examples()[::80])]
    found = fitted.probabilities(traits_of(network, texts, exact=True))
    cases = [
        {"text": text, "lesson": FURTHER[row.argmax()], "probability": rounded(row)[row.argmax()]}
        for text, row in zip(texts, found, strict=True)
    ]
    FURTHER_FIXTURE.write_text("[\n" + ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases) + "\n]\n")


def main() -> None:
    network = shipped().network
    examples = [*real_examples(), *written_examples()]
    read = list(zip(examples, traits_of(network, [example.text for example in examples]), strict=True))
    if sys.argv[1:] == ["evaluate"]:
        evaluate(read)
    else:
        ship(read, network)


if __name__ == "__main__":
    main()
