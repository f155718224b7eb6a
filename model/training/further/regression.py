"""A logistic regression for each lesson, on a sentence's states and its terms together."""

import json
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import save
from torch import Tensor
from torch.nn import functional

from training.further.examples import FURTHER, Example
from training.further.traits import Traits
from training.mix import MANY_TURNS
from training.paths import SETTINGS
from training.quantize import to_bytes
from training.wording import WRITTEN_WEIGHT, common_terms

# The inputs are scaled by these, which lets their weights grow larger under one penalty.
STATES_SCALE, TERMS_SCALE, BIAS_SCALE = 5, 3, 0.3
MOST_TERMS = 6000
STEPS = 60
RARE = -5.5

type Read = list[tuple[Example, list[Traits]]]


class Regression(NamedTuple):
    states: Tensor
    terms: Tensor
    """In rising order. The next two have a row for each."""
    weight: Tensor
    scales: Tensor
    bias: Tensor

    def probabilities(self, texts: list[list[Traits]]) -> Tensor:
        """A text holds what its surest sentence holds."""
        sentences = [sentence for text in texts for sentence in text]
        worded = term_sums(sentences, self.terms.long().tolist())(self.weight * self.scales[:, None])
        logits = torch.stack([each.states for each in sentences]) @ self.states.T + worded + self.bias
        return torch.stack([own.amax(0) for own in logits.split([len(text) for text in texts])]).sigmoid()

    def ship(self, path: Path, model: str, known: tuple[str, ...]) -> None:
        """Its part of the settings is named after the file."""
        path.write_bytes(save({name: part.contiguous() for name, part in self._asdict().items()}))
        settings = json.loads(SETTINGS.read_text()) | {path.stem: {"model": model, "known": known}}
        SETTINGS.write_text(json.dumps(settings, indent=2) + "\n")


def term_sums(sentences: list[Traits], terms: list[int]) -> Callable[[Tensor], Tensor]:
    """From a row of weights for each term to a row of sums for each sentence."""
    rows = {term: row for row, term in enumerate(terms)}
    bags = [[rows[term] for term in each.terms if term in rows] for each in sentences]
    found, starts = torch.tensor([row for bag in bags for row in bag]), torch.tensor([0, *accumulate(map(len, bags))])
    shares = torch.tensor([[each.share] for each in sentences])
    return lambda weight: shares * functional.embedding_bag(found, weight, starts[:-1], mode="sum")


def targets_of(rows: list[tuple[Example, Traits]], turns: Counter[str]) -> tuple[Tensor, Tensor]:
    """Whether each sentence holds each lesson, and what that counts for. The other sentences of a turn that holds one
    may hold it too, so they count for nothing."""
    offsets = torch.tensor([[one.lessons.get(lesson, -1) for lesson in FURTHER] for one, _ in rows])
    starts, ends = torch.tensor([each.sentence[:2] for _, each in rows]).split(1, 1)
    holds = (starts <= offsets) & (offsets < ends)
    trust = [[min(1, MANY_TURNS / turns[one.owner]) ** 0.5 if one.owner else WRITTEN_WEIGHT] for one, _ in rows]
    return holds.float(), torch.tensor(trust) * (holds | (offsets < 0))


def fit_regression(read: Read) -> Regression:
    rows = [(example, each) for example, sentences in read for each in sentences]
    targets, trust = targets_of(rows, Counter(example.owner for example, _ in read))
    written = [not example.owner for example, _ in rows]
    by_author = [(example.owner or example.text, each) for example, each in rows]
    return fit_sentences(by_author, targets, trust, written, STATES_SCALE)


def fit_sentences(
    by_author: list[tuple[str, Traits]], targets: Tensor, trust: Tensor, written: list[bool], states_scale: float
) -> Regression:
    """The first fit only chooses the terms that are worth their room."""
    fit = partial(fit_with, [each for _, each in by_author], targets, trust, written, states_scale)
    terms = common_terms((author, each.terms) for author, each in by_author)
    strongest = fit(terms).scales.topk(MOST_TERMS).indices.sort().values
    return fit([terms[at] for at in strongest])


def fit_with(
    rows: list[Traits], targets: Tensor, trust: Tensor, written: list[bool], states_scale: float, terms: list[int]
) -> Regression:
    states = torch.stack([each.states for each in rows])
    centre, scale = states.mean(0), states_scale / states.std(0).norm()
    states, worded = (states - centre) * scale, term_sums(rows, terms)
    # Written messages hold a lesson far more often than real ones. A bias of their own takes that up.
    sources = BIAS_SCALE * torch.tensor([[1.0, each] for each in written])
    parts = [torch.zeros(size, targets.shape[1], requires_grad=True) for size in (len(centre), len(terms), 2)]
    of_states, of_terms, of_sources = parts
    optimizer = torch.optim.LBFGS(parts, max_iter=STEPS, history_size=10, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        logits = RARE + states @ of_states + TERMS_SCALE * worded(of_terms) + sources @ of_sources
        total = functional.binary_cross_entropy_with_logits(logits, targets, trust, reduction="sum")
        total = total + (of_states.square().sum() + of_terms.square().sum()) / 2
        total.backward()
        return total

    optimizer.step(loss)
    matrix = scale * of_states.data.T
    bias = RARE + BIAS_SCALE * of_sources.data[0] - matrix @ centre
    return Regression(matrix, torch.tensor(terms, dtype=torch.float64), *to_bytes(TERMS_SCALE * of_terms.data), bias)
