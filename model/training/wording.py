"""A linear model on the pieces and the pairs of pieces in a message. wording.ts is its twin.

A rare word such as "changeset" settles which lesson a turn holds, and a short training does not teach the network that.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from training.base import load_tokenizer
from training.heads import FRUSTRATED, KIND, KNOWN_LESSONS, OUTPUTS
from training.messages import Message, Source
from training.quantize import to_bytes
from training.targets import targets_of

# Above any piece's id, so that a pair's number is no piece's.
PAIR_BASE = 2**17
WRITTEN_WEIGHT = 0.5


def terms_of(text: str) -> list[int]:
    return terms_among([token.id for token in load_tokenizer().encode(text).tokens])


def terms_among(ids: list[int]) -> list[int]:
    return ids + [(first + 1) * PAIR_BASE + second for first, second in pairwise(ids)]


class Wording(NamedTuple):
    terms: Tensor
    """In rising order. The next three have a row for each."""
    rarity: Tensor
    weight: Tensor
    scales: Tensor
    bias: Tensor

    def logits(self, texts: list[str]) -> Tensor:
        shares = (self.shares(rows).sum(0) / self.rarity[rows].norm().clamp(min=1e-9) for rows in map(self.rows, texts))
        return torch.stack(list(shares)) + self.bias

    def telling(self, texts: list[str]) -> Tensor:
        """The most that one term says for frustration. In a logit, the rest of a long message waters it down."""
        return torch.tensor([max([0.0, *self.shares(self.rows(text))[:, FRUSTRATED].tolist()]) for text in texts])

    def rows(self, text: str) -> Tensor:
        wanted = torch.tensor(terms_of(text), dtype=torch.float64).unique()
        rows = torch.searchsorted(self.terms, wanted).clamp(max=len(self.terms) - 1)
        return rows[self.terms[rows] == wanted]

    def shares(self, rows: Tensor) -> Tensor:
        return self.weight[rows] * (self.rarity[rows] * self.scales[rows])[:, None]


def fit_wording(messages: list[Message]) -> Wording:
    terms = common_terms((message.owner or message.text, terms_of(message.text)) for message in messages)
    counter = TfidfVectorizer(analyzer=terms_of, binary=True, lowercase=False, vocabulary=terms)
    rows = counter.fit_transform([message.text for message in messages])
    targets, weights = torch.stack([targets_of(message) for message in messages]).unbind(1)
    trust = np.array([1 if message.source == Source.REAL else WRITTEN_WEIGHT for message in messages])
    matrix, bias = torch.zeros(len(terms), OUTPUTS), torch.zeros(OUTPUTS)
    for output in range(OUTPUTS):
        given = (weights[:, output] > 0).numpy()
        rare = KNOWN_LESSONS.start <= output < KNOWN_LESSONS.stop
        model = LogisticRegression(C=20 if rare else 3, solver="liblinear", dual=True, tol=0.05, random_state=0)
        model.fit(rows[given], targets[given, output] > (0.5 if output < KIND.start else 0.3), trust[given])
        matrix[:, output], bias[output] = torch.tensor(model.coef_[0]), model.intercept_[0]
    return Wording(
        torch.tensor(terms, dtype=torch.float64), torch.tensor(counter.idf_).float(), *to_bytes(matrix), bias
    )


def common_terms(uses: Iterable[tuple[str, Iterable[int]]]) -> list[int]:
    """Those that two people used, counting each written message as a person. The table can be read back, so it must not
    hold one person's names or secrets."""
    users: dict[int, set[str]] = defaultdict(set)
    for user, terms in uses:
        for term in terms:
            users[term].add(user)
    return sorted(term for term, own in users.items() if len(own) > 1)
