"""Fits the regression and writes it to assets/reader/. With `evaluate`, scores it on owners left out."""

import json
import sys

import numpy as np
import torch

from training.figures import detection
from training.fixture import AWKWARD_TEXTS, rounded
from training.further.regression import Regression, fit_sentences
from training.further.traits import Traits, traits_of
from training.network import Network
from training.paths import RULES_FIXTURE, RULES_WEIGHTS
from training.rules.examples import LESSONS, Example, examples, written_examples
from training.shipping import NAME, shipped

# What Oko keeps of a rule file carries this name, and is made again when it changes.
RULE_MEANINGS = f"{NAME}+rules-2"
STATES_SCALE = 8
FOLDS = 3

type Read = list[tuple[Example, list[Traits]]]


def fit(read: Read) -> Regression:
    by_author = [(example.owner or example.text, traits) for example, (traits,) in read]
    targets = torch.tensor([[example.lessons.get(lesson, 0.0) for lesson in LESSONS] for example, _ in read])
    trust = torch.tensor([[float(example.trust)] for example, _ in read])
    # Some lessons have too few real sentences to give the written ones a bias of their own.
    written = [False] * len(read)
    return fit_sentences(by_author, targets, trust, written, STATES_SCALE)


def evaluate(read: Read) -> None:
    """By sentence and lesson, in the files that were labelled whole."""
    owners = np.array([example.owner for example, _ in read])
    whole = np.array([example.whole for example, _ in read])
    found = np.zeros((len(read), len(LESSONS)))
    for fold in range(FOLDS):
        left_out = np.isin(owners, np.unique(owners[whole])[fold::FOLDS])
        fitted = fit([read[at] for at in np.flatnonzero(~left_out)])
        found[left_out] = fitted.probabilities([read[at][1] for at in np.flatnonzero(left_out)])
    states = np.array([[example.lessons.get(lesson) == 1 for lesson in LESSONS] for example, _ in read])
    for least in (0.3, 0.5, 0.7):
        pairs = states[whole].ravel(), found[whole].ravel() >= least, owners[whole].repeat(len(LESSONS))
        print(f"from {least}: {detection(*pairs)}")


def ship(read: Read, network: Network) -> None:
    fitted = fit(read)
    fitted.ship(RULES_WEIGHTS, RULE_MEANINGS, LESSONS)

    texts = [*AWKWARD_TEXTS[:10], *(example.text for example in list(written_examples())[:1900:60])]
    found = fitted.probabilities(traits_of(network, texts, exact=True, whole=True))
    cases = [[text, LESSONS[row.argmax()], max(rounded(row))] for text, row in zip(texts, found, strict=True)]
    RULES_FIXTURE.write_text("[\n" + ",\n".join(map(json.dumps, cases)) + "\n]\n")


def main() -> None:
    network, labelled = shipped().network, examples()
    read = list(zip(labelled, traits_of(network, [example.text for example in labelled], whole=True), strict=True))
    if sys.argv[1:] == ["evaluate"]:
        evaluate(read)
    else:
        ship(read, network)


if __name__ == "__main__":
    main()
