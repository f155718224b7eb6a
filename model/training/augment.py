"""Roughens written messages into what people type: typos, no punctuation, shouting, pastes, a second request."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from random import Random

from training.messages import KINDS, Message

STEERING, APPROVAL, NEUTRAL = (KINDS.index(kind) for kind in ("steering", "approval", "neutral"))
ENDING = re.compile("[.!?\u3002\uff01\uff1f ]*$")


@dataclass(frozen=True)
class Example:
    source: Message
    text: str
    same_kind: bool = True
    same_meaning: bool = True


class Augmenter:
    """What it adds comes from patient messages and goes onto every level alike, so the addition is no hint."""

    def __init__(self, messages: list[Message], random: Random) -> None:
        self.random = random
        patient = [message for message in messages if message.level == 0 and message.kind in (STEERING, NEUTRAL)]
        tails = (message.text.partition("\n")[2].strip() for message in patient)
        self.pastes = [tail[:240] for tail in tails if len(tail) > 60 and tail.isascii()]
        self.requests: dict[str, list[str]] = defaultdict(list)
        for message in patient:
            if 20 < len(message.text) < 200:
                self.requests[message.language].append(message.text)

    def vary(self, message: Message) -> Example:
        if (raised := self._raise_voice(message)) is not None:
            return raised
        text, chance = self._roughen(message), self.random.random()
        if chance < 0.07:
            return Example(message, self._join(text, self.random.choice(self.pastes), "\n\n"), same_meaning=False)
        if chance < 0.22 and (requests := self.requests[message.language]):
            joined = self._join(text, self.random.choice(requests), self.random.choice([" ", ". ", "\n"]))
            return Example(message, joined, same_kind=message.kind == STEERING, same_meaning=False)
        return Example(message, text)

    def _raise_voice(self, message: Message) -> Example | None:
        """Shouting turns a borderline message into a frustrated one, and leaves praise as it was."""
        share = 0.2 if message.level == 1 else 0.08 if message.level == 2 else 0.04 if message.kind == APPROVAL else 0
        if message.real or len(message.text) > 70 or self.random.random() >= share:
            return None
        asks = message.text.endswith(("?", "\uff1f"))
        marks = self.random.choice(["???", "?!", "?!?", "??!!"] if asks else ["!!", "!!!", "!!!", "!!!!!"])
        bare = ENDING.sub("", message.text, count=1)
        text = self.random.choice([bare + marks, bare.upper() + marks, message.text.upper()])
        if text == message.text:
            return None
        return Example(replace(message, level=2, kind=STEERING) if message.level else message, text)

    def _join(self, text: str, addition: str, gap: str) -> str:
        return text + gap + addition if self.random.random() < 0.6 else addition + gap + text

    def _roughen(self, message: Message) -> str:
        text = message.text
        if self.random.random() < 0.2:
            text = self._typo(text)
        if self.random.random() < 0.15:
            text = re.sub("[.,'\u3002](?=\\s|$)|'", "", text)
        if message.level == 2 and self.random.random() < 0.02:
            text = text.upper()
        if message.level == 0 and message.kind == NEUTRAL and len(text) > 60 and self.random.random() < 0.1:
            text = self._emphasise(text)
        return text

    def _emphasise(self, text: str) -> str:
        """Capitals on a few words of a new task are emphasis and not anger."""
        words = text.split(" ")
        start = self.random.randrange(len(words) // 3, len(words))
        end = start + self.random.randint(1, 7)
        return " ".join([*words[:start], *(word.upper() for word in words[start:end]), *words[end:]])

    def _typo(self, text: str) -> str:
        if len(text) < 12:
            return text
        at = self.random.randrange(1, len(text) - 2)
        first, second = text[at], text[at + 1]
        return text[:at] + self.random.choice([second, second + first, first + first + second]) + text[at + 2 :]
