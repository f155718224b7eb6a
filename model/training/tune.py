"""Fits frustration.py on the owners that the shipped network never saw, and prints how it does on each of them when
they are left out."""

import json

import numpy as np
from numpy.typing import NDArray

from training.figures import detection, ranking
from training.fixture import write_fixture
from training.frustration import Evidence, evidence_of, fit_frustration
from training.paths import SETTINGS
from training.real import SET_ASIDE, VALIDATION, real_messages
from training.shipping import NAME, shipped

# Readings carry this name. Meanings carry another, so they outlast a new fit.
READINGS = f"{NAME}.1"


def left_out(evidence: Evidence, frustrated: NDArray, owners: NDArray, shown: Evidence) -> tuple[NDArray, NDArray]:
    """Each turn's probability and threshold, from a fit without its owner that is then given `shown`."""
    probabilities, thresholds = np.empty((2, len(owners)))
    for owner in np.unique(owners):
        own = owners == owner
        fitted = fit_frustration(evidence.of(~own), frustrated[~own])
        probabilities[own], thresholds[own] = fitted.probabilities(shown.of(own)), fitted.threshold
    return probabilities, thresholds


def main() -> None:
    reader = shipped()
    messages = [*real_messages(VALIDATION), *real_messages(SET_ASIDE)]
    texts = [message.text for message in messages]
    levels, owners = np.array([m.level for m in messages]), np.array([m.owner for m in messages])
    # A borderline turn is neither frustrated nor patient.
    scored = levels != 1
    evidence = evidence_of(reader, texts, [m.previous for m in messages], reader.read(texts)).of(scored)
    frustrated, owners = levels[scored] == 2, owners[scored]
    foreign = np.array([message.language != "en" for message in messages])[scored]

    unaccompanied = evidence._replace(before=np.full(len(owners), np.nan))
    for name, shown in {"with the turn before": evidence, "by itself": unaccompanied}.items():
        probabilities, thresholds = left_out(evidence, frustrated, owners, shown)
        found = probabilities >= thresholds
        print(f"{name}:", detection(frustrated, found, owners), ranking(frustrated, probabilities, owners), sep="\n  ")
        print("  not English:", detection(frustrated[foreign], found[foreign], owners[foreign]))

    fitted = fit_frustration(evidence, frustrated)
    settings = json.loads(SETTINGS.read_text()) | {"frustration": {"model": READINGS, **fitted._asdict()}}
    SETTINGS.write_text(json.dumps(settings, indent=2) + "\n")
    write_fixture(reader, fitted)


if __name__ == "__main__":
    main()
