"""The sentences that the regression learns from. labels/README.md and data/README.md have the formats."""

from collections.abc import Iterator
from typing import NamedTuple

from training.further.examples import FURTHER
from training.histories import json_lines, table, turn_hash
from training.messages import KNOWN
from training.paths import LABELS, RULE_LINES, WRITTEN
from training.written import rows

# The last known lesson is the generic one, which no sentence is taken to cover.
LESSONS = (*KNOWN[:-1], *FURTHER)
PARTLY = 0.25
# The further lessons' messages are put as turns, and count for little. Without them those lessons have few examples.
WRITTEN_TRUST = {"rules/*.tsv": 1.5, "lessons/rules.tsv": 1.5, "further/*.tsv": 0.3}


class Example(NamedTuple):
    text: str
    lessons: dict[str, float]
    """1 for each lesson that it states, and PARTLY for one that it states in part."""
    trust: float = 1
    owner: str = ""
    """Empty for a written sentence."""
    whole: bool = False
    """Whether every sentence of its file was labelled."""


def real_examples() -> Iterator[Example]:
    labels = {
        row["sentence"]: dict.fromkeys(row["partly"].split(), PARTLY) | dict.fromkeys(row["states"].split(), 1.0)
        for row in table(LABELS / "rule-lines.tsv")
    }
    for line in json_lines(RULE_LINES):
        lessons, whole = labels.get(turn_hash(line["text"])), line["labelled"] == "whole"
        if whole or lessons is not None:
            yield Example(line["read"], lessons or {}, owner=line["repository"].split("/")[0], whole=whole)


def written_examples() -> Iterator[Example]:
    for pattern, trust in WRITTEN_TRUST.items():
        for names, text in (row for path in sorted(WRITTEN.glob(pattern)) for row in rows(path)):
            yield Example(text.removeprefix("- "), dict.fromkeys(names.split(","), 1.0), trust)


def examples() -> list[Example]:
    """Rule files copy from each other, so a sentence counts only where it first came."""
    found: dict[str, Example] = {}
    for example in (*real_examples(), *written_examples()):
        found.setdefault(example.text, example)
    return list(found.values())
