"""Packs messages side by side into rows of one length, so that next to no arithmetic is spent on padding."""

from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor

from training.tokenizer import MAX_TOKENS, Token

ROWS = 8
PADDING = -1


class Batch(NamedTuple):
    members: list[int]
    """Which of the given messages are in this batch."""
    ids: Tensor
    cues: Tensor
    positions: Tensor
    slots: Tensor
    """For each token, its message's index in `members`."""


def pack(messages: list[list[Token]]) -> Iterator[Batch]:
    waiting = list(range(len(messages)))
    while waiting:
        rows: list[list[tuple[int, int, int, int]]] = [[] for _ in range(ROWS)]
        members: list[int] = []
        passed: list[int] = []
        for index in waiting[:64]:
            row = next((row for row in rows if len(row) + len(messages[index]) <= MAX_TOKENS), None)
            if row is None:
                passed.append(index)
                continue
            row += [(token.id, token.cue, position, len(members)) for position, token in enumerate(messages[index])]
            members.append(index)
        waiting = passed + waiting[64:]
        padded = torch.tensor([row + [(0, 0, 0, PADDING)] * (MAX_TOKENS - len(row)) for row in rows])
        yield Batch(members, *padded.unbind(-1))
