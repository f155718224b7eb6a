"""The labelled messages: the written ones under data/ and the real ones, which stay outside the repository."""

import json
from collections import Counter
from dataclasses import dataclass

from training.paths import REAL, WRITTEN

KINDS = ("steering", "approval", "question", "neutral")
FOLDS = 4


@dataclass(frozen=True)
class Message:
    text: str
    level: int
    kind: int
    language: str
    id: str = ""
    owner: str = ""

    @property
    def real(self) -> bool:
        return self.owner != ""


def written_messages() -> list[Message]:
    kinds = {kind[0]: index for index, kind in enumerate(KINDS)}
    messages: dict[str, Message] = {}
    for path in sorted(WRITTEN.glob("*.tsv")):
        language = path.stem.split("-")[0]
        for line in filter(None, path.read_text(encoding="utf-8").split("\n")):
            level, kind, text = line.split("\t", 2)
            messages[text] = Message(text.replace("\\n", "\n"), int(level), kinds[kind], language)
    return list(messages.values())


def real_messages() -> list[Message]:
    with REAL.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    return [Message(r["text"], r["level"], KINDS.index(r["kind"]), r["lang"], r["id"], r["owner"]) for r in rows]


def assign_folds(messages: list[Message]) -> list[int]:
    """Each message's fold. An owner is in one fold only; positives are balanced first, then rows."""
    rows = Counter(message.owner for message in messages)
    positives = Counter(message.owner for message in messages if message.level == 2)
    fold_rows, fold_positives = [0] * FOLDS, [0] * FOLDS
    fold_of: dict[str, int] = {}
    for owner in sorted(rows, key=lambda owner: (-positives[owner], -rows[owner], owner)):
        load = fold_positives if positives[owner] else fold_rows
        fold_of[owner] = fold = load.index(min(load))
        fold_rows[fold] += rows[owner]
        fold_positives[fold] += positives[owner]
    return [fold_of[message.owner] for message in messages]
