"""The real messages of one side: our labels, merged with those of ../shared/messages and ../shared/histories."""

import hashlib
import json
from collections import Counter
from dataclasses import replace

from training.histories import History, histories, json_lines, labelled_turns, previous_texts, turn_hash
from training.messages import GENERIC, KINDS, Message, Source
from training.paths import SHARED

TRAINING, VALIDATION, SET_ASIDE = "training", "validation", "set-aside"


def side_of(owner: str) -> str:
    if hashlib.sha256(owner.encode()).digest()[-1] % 4 == 1:
        return SET_ASIDE
    return VALIDATION if any(history.owner == owner for history in histories(VALIDATION)) else TRAINING


def shared_rows(side: str) -> list[dict]:
    found = json_lines(SHARED / "messages" / "dev.jsonl")
    sides = {owner: side_of(owner.lower()) for owner in {row["owner"] for row in found}}
    return [row for row in found if sides[row["owner"]] == side]


def shared_messages(side: str) -> list[Message]:
    lines = (line.split("\t") for line in (SHARED / "messages" / "causes.tsv").read_text().splitlines())
    causes = {name: tuple(" ".join(kinds).replace(",", " ").split()) for name, *kinds in lines}
    rows = shared_rows(side)
    previous = previous_texts(rows, "conversation")
    return [
        Message(
            row["text"],
            Source.REAL,
            row["lang"],
            row["level"],
            KINDS.index(row["kind"]),
            causes.get(row["id"], ()),
            machine=None,
            owner=row["owner"].lower(),
            previous=previous[row["text"]],
        )
        for row in rows
    ]


def turn_key(text: str) -> str:
    """`turnKey` of ../shared/tools/score.mjs."""
    return turn_hash(text, 100)[:8]


def with_shared_lessons(history: History, turns: list[Message]) -> list[Message]:
    """A shared lesson takes the name that we gave to most of its turns, and otherwise a name of its own."""
    path = SHARED / "histories" / f"{history.name}.json"
    keys = [turn_key(turn.text) for turn in turns]
    merged = list(turns)
    for number, lesson in enumerate(json.loads(path.read_text()).get("lessons", []) if path.exists() else []):
        members = [index for index, key in enumerate(keys) if key in lesson["turns"]]
        names = Counter(name for index in members for name in turns[index].lessons or ())
        name = next((name for name, count in names.most_common(1) if 2 * count >= len(members)), None)
        name = GENERIC if lesson.get("generic") else name or f"{history.name}:shared-{number}"
        for index in members:
            merged[index] = replace(merged[index], lessons=tuple(dict.fromkeys([*merged[index].lessons, name])))
    return merged


def real_messages(side: str) -> list[Message]:
    """Where a turn is among the shared messages too, their level, kind and cause are the ones that count."""
    shared = {(message.owner, turn_key(message.text)): message for message in shared_messages(side)}
    unmatched = dict(shared)
    found: list[Message] = []
    for history in histories(side):
        for turn in with_shared_lessons(history, labelled_turns(history)):
            key = (turn.owner, turn_key(turn.text))
            unmatched.pop(key, None)
            twin = shared.get(key, turn)
            found.append(replace(turn, level=twin.level, kind=twin.kind, causes=twin.causes, language=twin.language))
    return found + list(unmatched.values())
