"""Splits a message into the operator's sentences and what they pasted. sentences.ts is its twin."""

import re
from typing import NamedTuple

HEAD_CHARACTERS, TAIL_CHARACTERS = 2000, 1000
# The share of a line that must be plain words. People put their own words first or last, so less is asked there.
PROSE_INSIDE, PROSE_AT_AN_END = 0.6, 0.3
LONGEST_CODE_WORD = 10

LINE = re.compile(r"[^\x00-\x20][^\n]*")
WORD = re.compile(r"[^\x00-\x20]+")
PLAIN_WORD = re.compile(r"""[("'*]*[A-Za-z]+(?:['-][A-Za-z]+)*[)"'*.,:;!?]*""")
SENTENCE_END = re.compile("(?<=[^0-9 .!?])[.!?]+ +|[\u3002\uff01\uff1f]+ *")


class Sentence(NamedTuple):
    start: int
    end: int
    pasted: bool


def is_plain(word: str) -> bool:
    return bool(PLAIN_WORD.fullmatch(word)) or any(not letter.isascii() and letter.isalpha() for letter in word)


def is_prose(line: str, share: float) -> bool:
    plain = other = 0
    for word in WORD.findall(line):
        if is_plain(word):
            plain += len(word)
        else:
            other += min(len(word), LONGEST_CODE_WORD)
    return not line.startswith("> ") and plain >= share * (plain + other)


def lines_of(text: str) -> list[re.Match[str]]:
    if len(text) <= HEAD_CHARACTERS + TAIL_CHARACTERS:
        return list(LINE.finditer(text))
    return [*LINE.finditer(text, 0, HEAD_CHARACTERS), *LINE.finditer(text, len(text) - TAIL_CHARACTERS)]


def around_pastes(text: str) -> str:
    """What stands before the first paste and after the last. A paste often has lines that look like prose."""
    pastes = [sentence for sentence in sentences_of(text) if sentence.pasted]
    return f"{text[: pastes[0].start]}\n{text[pastes[-1].end :]}" if pastes else text


def sentences_of(text: str) -> list[Sentence]:
    """Neighbouring lines of code, logs or quotation count as one sentence."""
    lines = lines_of(text)
    sentences: list[Sentence] = []
    for index, line in enumerate(lines):
        if is_prose(line[0], PROSE_INSIDE if 0 < index < len(lines) - 1 else PROSE_AT_AN_END):
            ends = [line.start() + end.end() for end in SENTENCE_END.finditer(line[0])]
            bounds = zip([line.start(), *ends], [*ends, line.end()], strict=True)
            sentences += [Sentence(start, end, False) for start, end in bounds if start < end]
        elif sentences and sentences[-1].pasted:
            sentences[-1] = sentences[-1]._replace(end=line.end())
        else:
            sentences.append(Sentence(line.start(), line.end(), True))
    return sentences
