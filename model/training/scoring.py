"""Turns out-of-fold logits into readings, and readings into figures."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from training.messages import FOLDS

type Floats = NDArray[np.floating]
type Integers = NDArray[np.integer]
type Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Calibration:
    slope: float
    intercept: float
    threshold: float

    def confidence(self, logits: Floats) -> Floats:
        return 1 / (1 + np.exp(-(self.slope * logits + self.intercept)))


def calibrate(logits: Floats, levels: Integers) -> Calibration:
    """Platt scaling on levels 0 and 2. On calibrated probabilities, F1 is highest at a threshold of half its best
    value, and with few positives that is steadier than the peak of the curve."""
    scored = levels != 1
    positive = levels[scored] == 2
    fitted = LogisticRegression(C=100).fit(logits[scored, None], positive)
    precision, recall, _ = precision_recall_curve(positive, logits[scored])
    best = np.max(2 * precision * recall / np.maximum(precision + recall, 1e-9))
    return Calibration(float(fitted.coef_[0, 0]), float(fitted.intercept_[0]), float(best / 2))


def cross_calibrate(logits: Floats, levels: Integers, folds: Integers) -> tuple[Floats, Flags]:
    """Each row's confidence and verdict, under a calibration fitted on the other folds' rows."""
    confidence, frustrated = np.zeros(len(logits)), np.zeros(len(logits), dtype=bool)
    for fold in range(FOLDS):
        own = folds == fold
        calibration = calibrate(logits[~own], levels[~own])
        confidence[own] = calibration.confidence(logits[own])
        frustrated[own] = confidence[own] >= calibration.threshold
    return confidence, frustrated
