"""The texts that the regression learns from. labels/README.md and data/README.md have the formats."""

from collections import defaultdict
from typing import NamedTuple

from training.histories import History, json_lines, table, turn_hash
from training.paths import LABELS, TURNS, WRITTEN
from training.written import rows

FURTHER = tuple(name for name, _ in rows(LABELS / "further-lessons.tsv"))


class Example(NamedTuple):
    text: str
    owner: str
    """Empty for a written message."""
    lessons: dict[str, int]
    """For each lesson that it holds, an offset into the sentence that holds it."""


def real_examples() -> list[Example]:
    """A history that has any label was labelled whole, so its other turns hold none of these lessons."""
    labels: dict[str, dict[str, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
    for row in table(LABELS / "further.tsv"):
        labels[row["repository"]][row["turn"]][row["lesson"]] = int(row["at"])
    found: list[Example] = []
    for history in (History(**row) for row in table(LABELS / "histories.tsv") if row["repository"] in labels):
        texts = {turn_hash(turn["text"]): turn["text"] for turn in json_lines(TURNS / f"{history.name}.jsonl")}
        found += [Example(text, history.owner, labels[history.repository][key]) for key, text in texts.items()]
    return found


def written_examples() -> list[Example]:
    lines = (line for path in sorted(WRITTEN.glob("further/*.tsv")) for line in rows(path))
    return [Example(text, "", {} if name == "-" else {name: len(text) // 2}) for name, text in lines]
