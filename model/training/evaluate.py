"""Prints the figures of the shipped reader, for the owners of one side. tune.py prints those for frustration."""

import sys

import numpy as np
from sklearn.metrics import f1_score
from torch import Tensor

from training.figures import detection, ranking, share
from training.heads import CAUSE, COMPLAINT, KIND, KNOWN_LESSONS, LESSON, MACHINE
from training.messages import CAUSES, GENERIC, KNOWN, Message
from training.reader import Answers
from training.real import real_messages
from training.shipping import shipped


def report_moods(messages: list[Message], found: np.ndarray) -> None:
    owners, levels = np.array([m.owner for m in messages]), np.array([m.level for m in messages])
    print("complaint:", ranking(levels > 0, found[:, COMPLAINT], owners))
    right = np.array([CAUSES[at] in m.causes for m, at in zip(messages, found[:, CAUSE].argmax(1), strict=True)])
    commonest = np.array([CAUSES[0] in m.causes for m in messages])
    for name, rows in {"levels 1 and 2": levels > 0, "level 2": levels == 2}.items():
        print(
            f"cause, {name}:", share(right[rows], owners[rows]), f"(always {CAUSES[0]}: {commonest[rows].mean():.3f})"
        )
    typed = [row for row, m in enumerate(messages) if m.kind is not None]
    kinds = f1_score([messages[row].kind for row in typed], found[typed, KIND].argmax(1), average="macro")
    print(f"kind: macro F1 {kinds:.3f}; {len(typed)} rows")


def report_lessons(messages: list[Message], found: np.ndarray) -> None:
    owners = np.array([m.owner for m in messages])
    holds = np.array([m.has_lesson for m in messages])
    print("lesson:", ranking(holds, found[:, LESSON], owners))
    named = np.array([any(lesson in KNOWN and lesson != GENERIC for lesson in m.lessons) for m in messages])
    for name, rows in {"a known lesson": named | ~holds, "a lesson of their own": ~named}.items():
        print(f"{name}, against none:", ranking(holds[rows], found[rows, LESSON], owners[rows]))
    print("machine:", ranking(np.array([m.machine for m in messages]), found[:, MACHINE], owners))
    wanted = np.array([[lesson in m.lessons and lesson != GENERIC for lesson in KNOWN] for m in messages])
    known = found[:, KNOWN_LESSONS] * (np.array(KNOWN) != GENERIC)
    rows = wanted.any(1)
    print("likeliest known lesson is right:", share(wanted[rows, known[rows].argmax(1)], owners[rows]))
    print("known lessons from 0.3:", detection(wanted.flatten(), known.flatten() >= 0.3, owners.repeat(len(KNOWN))))


def report_neighbours(messages: list[Message], vectors: Tensor) -> None:
    """Among one history's turns that hold a lesson, does the closest hold the same one?"""
    hits: list[tuple[bool, str]] = []
    for history in sorted({m.history for m in messages}):
        rows = [row for row, m in enumerate(messages) if m.history == history and m.has_lesson]
        for row, cosines in zip(rows, (vectors[rows] @ vectors[rows].T).fill_diagonal_(-1), strict=True):
            alike = [other != row and bool({*messages[other].lessons} & {*messages[row].lessons}) for other in rows]
            if any(alike):
                hits.append((alike[cosines.argmax()], messages[row].owner))
    print("closest turn has the same lesson:", share(*map(np.array, zip(*hits, strict=True))))


def report(messages: list[Message], answers: Answers) -> None:
    found = answers.probabilities.numpy()
    report_moods(messages, found)
    rows = [row for row, m in enumerate(messages) if m.lessons is not None]
    report_lessons([messages[row] for row in rows], found[rows])
    report_neighbours(messages, answers.vectors)
    pointed = [(m, span) for m, span in zip(messages, answers.spans, strict=True) if m.at is not None]
    inside = np.array([span.start <= m.at < span.end for m, span in pointed])
    print("span is the labelled sentence:", share(inside, np.array([m.owner for m, _ in pointed])))


def main(side: str) -> None:
    messages = real_messages(side)
    print(f"{len(messages)} turns of {len({message.owner for message in messages})} owners")
    report(messages, shipped().read([message.text for message in messages]))


if __name__ == "__main__":
    main(sys.argv[1])
