"""Joins the network's logits and the wording's into probabilities, by what each proved to be worth on owners that
neither trained on."""

from itertools import product
from typing import NamedTuple

import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from training.heads import CAUSE, COMPLAINT, FRUSTRATED, KIND, KNOWN_LESSONS, LESSON, MACHINE, OUTPUTS
from training.messages import Message
from training.targets import targets_of

# The last known lesson is the generic one, which is no lesson of its own.
PARTICULAR = slice(KNOWN_LESSONS.start, KNOWN_LESSONS.stop - 1)


class Calibration(NamedTuple):
    network: Tensor
    wording: Tensor
    intercepts: Tensor
    known: Tensor
    """How much the odds of any known lesson add to those of a lesson."""

    def logits(self, network: Tensor, wording: Tensor) -> Tensor:
        joined = network * self.network + wording * self.wording + self.intercepts
        joined[:, LESSON] += self.known * joined[:, PARTICULAR].logsumexp(1)
        return joined


def probabilities_of(logits: Tensor) -> Tensor:
    return torch.cat([logits[:, : KIND.start].sigmoid(), logits[:, KIND].softmax(1), logits[:, CAUSE].softmax(1)], 1)


def regress(columns: list[Tensor], targets: Tensor) -> list[float]:
    """A slope for each column, then the intercept."""
    fitted = LogisticRegression(C=100).fit(torch.stack(columns, 1), targets)
    return [*fitted.coef_[0].tolist(), float(fitted.intercept_[0])]


def best_slopes(network: Tensor, wording: Tensor, shares: Tensor) -> tuple[float, float]:
    def likelihood(slopes: tuple[float, float]) -> Tensor:
        return (shares * (slopes[0] * network + slopes[1] * wording).log_softmax(1)).sum()

    return max(product(torch.linspace(0, 1.5, 16).tolist(), repeat=2), key=likelihood)


def calibrate(messages: list[Message], network: Tensor, wording: Tensor) -> Calibration:
    targets, weights = torch.stack([targets_of(message) for message in messages]).unbind(1)
    targets[:, LESSON] = targets[:, LESSON].ceil()
    # A borderline message is neither frustrated nor patient.
    scored = (weights > 0) & ((targets == 0) | (targets == 1))
    found = Calibration(*torch.zeros(3, OUTPUTS), torch.zeros(1))
    for part in (FRUSTRATED, COMPLAINT, KNOWN_LESSONS, MACHINE):
        *columns, wanted = (table[:, part][scored[:, part]] for table in (network, wording, targets))
        found.network[part], found.wording[part], found.intercepts[part] = regress(columns, wanted)
    known = found.logits(network, wording)[:, PARTICULAR].logsumexp(1)
    rows = scored[:, LESSON]
    fitted = regress([network[rows, LESSON], wording[rows, LESSON], known[rows]], targets[rows, LESSON])
    found.network[LESSON], found.wording[LESSON], found.known[0], found.intercepts[LESSON] = fitted
    for part in (KIND, CAUSE):
        shares = targets[:, part] * (weights[:, part] == weights[:, part].max())
        found.network[part], found.wording[part] = best_slopes(network[:, part], wording[:, part], shares)
    return found
