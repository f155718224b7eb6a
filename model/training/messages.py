"""A labelled message, and the labels that it can have."""

from dataclasses import dataclass
from enum import Enum

from training.paths import LABELS

KINDS = ("steering", "approval", "question", "neutral")
STEERING, APPROVAL, QUESTION, NEUTRAL = range(len(KINDS))
KIND_OF_LETTER = {kind[0]: index for index, kind in enumerate(KINDS)}
CAUSES = (
    "still_broken",
    "regression",
    "ignored_instruction",
    "overreach",
    "misunderstood",
    "incomplete",
    "shortcut",
    "poor_quality",
    "false_statement",
    "wasted_time",
    "platform",
    "unclear",
)
USUAL_CAUSE = dict(line.split("\t")[:2] for line in (LABELS / "known-lessons.tsv").read_text().splitlines())
KNOWN = tuple(USUAL_CAUSE)
GENERIC = "still-broken"


class Source(Enum):
    REAL = 0
    MOODS = 1
    LESSONS = 2


@dataclass(frozen=True)
class Message:
    """A label that nobody gave is None, and training leaves its output alone."""

    text: str
    source: Source
    language: str
    level: int | None = None
    kind: int | None = None
    causes: tuple[str, ...] = ()
    """The main kind of cause, then any other that would be right too."""
    machine: bool | None = False
    lessons: tuple[str, ...] | None = None
    """Known ids, and names with a colon for lessons that only one owner has."""
    at: int | None = None
    """An offset into the sentence that holds the lesson or the complaint."""
    owner: str = ""
    history: str = ""
    previous: str = ""
    """The operator's turn before this one, where it first came."""

    @property
    def has_lesson(self) -> bool:
        return any(lesson != GENERIC for lesson in self.lessons or ())
