"""Decides how likely a turn is to be frustrated, from what the frozen reader says of it and of the turn before.
frustration.ts is its twin."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from training.heads import COMPLAINT
from training.reader import Answers, Reader
from training.sentences import around_pastes

SIGNS = ("network", "wording", "neutral", "telling")
# Below these log-odds a turn is plainly calm, and nothing more is read for it.
PLAINLY_CALM = -6


class Evidence(NamedTuple):
    whole: NDArray
    """The SIGNS of each turn."""
    around: NDArray
    """The SIGNS of what stands around its pastes."""
    before: NDArray
    """The probability that the turn before complains, or NaN where there is none."""

    def of(self, rows: NDArray) -> "Evidence":
        return Evidence(*(part[rows] for part in self))


class Frustration(NamedTuple):
    alone: dict[str, float]
    """A slope for each of SIGNS, and an intercept."""
    after: dict[str, float]
    """The same for the log-odds that `alone` gives and the complaint of the turn before."""
    threshold: float

    def probabilities(self, evidence: Evidence) -> NDArray:
        odds, read_on = odds_alone(self.alone, evidence)
        after = self.after["alone"] * odds + self.after["before"] * evidence.before + self.after["intercept"]
        return expit(np.where(read_on & ~np.isnan(after), after, odds))


def evidence_of(
    reader: Reader, texts: list[str], previous: list[str], answers: Answers, exact: bool = False
) -> Evidence:
    """`answers` are those for `texts`."""
    around = [around_pastes(text) for text in texts]
    others = sorted({*around, *previous} - {*texts})
    more = reader.read(others, exact)
    rows = {text: row for row, text in enumerate([*texts, *others])}
    signs = np.concatenate([answers.signs, more.signs], dtype=float)
    complaints = np.concatenate([answers.probabilities, more.probabilities])[:, COMPLAINT]
    before = [complaints[rows[text]] if text else np.nan for text in previous]
    return Evidence(signs[: len(texts)], signs[[rows[text] for text in around]], np.array(before, dtype=float))


def odds_alone(alone: dict[str, float], evidence: Evidence) -> tuple[NDArray, NDArray]:
    """The log-odds without the turn before, and which turns are not plainly calm."""
    whole, around = (signs @ [alone[name] for name in SIGNS] + alone["intercept"] for signs in evidence[:2])
    read_on = whole >= PLAINLY_CALM
    return np.where(read_on, np.maximum(whole, around), whole), read_on


def regress(names: tuple[str, ...], columns: NDArray, frustrated: NDArray) -> dict[str, float]:
    fitted = LogisticRegression(C=100, solver="newton-cholesky").fit(columns, frustrated)
    values = [*fitted.coef_[0].tolist(), float(fitted.intercept_[0])]
    return {name: round(value, 4) for name, value in zip([*names, "intercept"], values, strict=True)}


def best_threshold(frustrated: NDArray, probabilities: NDArray) -> float:
    """On calibrated probabilities, F1 is highest at a threshold of half its best value. With few positives that is
    steadier than the peak of the curve."""
    precision, recall, _ = precision_recall_curve(frustrated, probabilities)
    return round(float(np.max(precision * recall / np.maximum(precision + recall, 1e-9))), 3)


def fit_frustration(evidence: Evidence, frustrated: NDArray) -> Frustration:
    alone = regress(SIGNS, evidence.whole, frustrated)
    odds, read_on = odds_alone(alone, evidence)
    rows = read_on & ~np.isnan(evidence.before)
    after = regress(("alone", "before"), np.column_stack([odds, evidence.before])[rows], frustrated[rows])
    probabilities = Frustration(alone, after, 0).probabilities(evidence)
    return Frustration(alone, after, best_threshold(frustrated, probabilities))
