"""Joins the labels under labels/ with the turns that gather.py exported. The text stays outside the repository."""

import csv
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from training.messages import KIND_OF_LETTER, Message, Source
from training.paths import LABELS, TURNS


@dataclass(frozen=True)
class History:
    repository: str
    commit: str
    licence: str
    side: str
    language: str

    @property
    def name(self) -> str:
        return self.repository.replace("/", "+")

    @property
    def owner(self) -> str:
        return self.repository.split("/")[0].lower()


def table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def json_lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def turn_hash(text: str, characters: int | None = None) -> str:
    return hashlib.sha256(" ".join(text.split())[:characters].encode(errors="replace")).hexdigest()[:12]


def histories(side: str) -> list[History]:
    return [History(**row) for row in table(LABELS / "histories.tsv") if row["side"] == side]


def previous_texts(turns: list[dict], session: str) -> dict[str, str]:
    """For each text, the one before it where it first came. `session` names the field that says where that was."""
    places = {(turn[session], turn["ordinal"]): turn["text"] for turn in turns}
    return {turn["text"]: places.get((turn[session], turn["ordinal"] - 1), "") for turn in reversed(turns)}


def labelled_turns(history: History) -> list[Message]:
    turns = json_lines(TURNS / f"{history.name}.jsonl")
    texts = {turn_hash(turn["text"]): turn["text"] for turn in turns}
    previous = previous_texts(turns, "session_id")
    return [
        Message(
            texts[row["turn"]],
            Source.REAL,
            history.language,
            int(row["level"]),
            KIND_OF_LETTER.get(row["kind"]),
            tuple(row["causes"].split()),
            row["kind"] == "m",
            tuple(name.replace("own:", f"{history.name}:") for name in row["lessons"].split()),
            int(row["at"]) if row["at"] else None,
            history.owner,
            history.name,
            previous[texts[row["turn"]]],
        )
        for row in table(LABELS / "turns" / f"{history.name}.tsv")
        if row["turn"] in texts
    ]
