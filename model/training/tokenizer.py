"""Text to tokens. src/adapters/readers/bundled/ does the same, and a test holds the two together."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

START, END, UNKNOWN = 0, 2, 3
SPECIALS = 4
UNKNOWN_SCORE = -30.0
LONGEST_PIECE = 16
HEAD_CHARACTERS, TAIL_CHARACTERS = 330, 170
HEAD_TOKENS, TAIL_TOKENS = 64, 30
MAX_TOKENS = HEAD_TOKENS + TAIL_TOKENS + 2
CAPITALS, LINE_START = 1, 2
CUES = 4

SPACES = re.compile("[\x00-\x20\x7f-\x9f\u200b-\u200f\u2028\u2029\u2581\ufeff\ufffd]+")


class Token(NamedTuple):
    id: int
    cue: int


def clip(text: str) -> str:
    """People put their own words before or after a paste, so the middle goes."""
    if len(text) <= HEAD_CHARACTERS + TAIL_CHARACTERS:
        return text
    return f"{text[:HEAD_CHARACTERS]}\n{text[-TAIL_CHARACTERS:]}"


def fold_case(word: str) -> str:
    return word.replace("\u0130", "i").lower()


class Tokenizer:
    """A unigram tokenizer on lower case. Capitals shatter into rare pieces, so they travel as a cue instead."""

    def __init__(self, pieces: list[tuple[str, float]]) -> None:
        self.pieces = pieces
        self.ids = {piece: index for index, (piece, _) in enumerate(pieces) if index >= SPECIALS}
        self.split = cache(self._split)

    def encode(self, text: str) -> list[Token]:
        tokens: list[Token] = []
        for line in unicodedata.normalize("NFKC", clip(text)).split("\n"):
            found = [token for word in SPACES.split(line) if word for token in self._word(word)]
            if found and tokens:
                found[0] = Token(found[0].id, found[0].cue | LINE_START)
            tokens += found
        if len(tokens) > HEAD_TOKENS + TAIL_TOKENS:
            tokens = tokens[:HEAD_TOKENS] + tokens[-TAIL_TOKENS:]
        return [Token(START, 0), *tokens, Token(END, 0)]

    def _word(self, word: str) -> list[Token]:
        folded = fold_case(word)
        ids = self.split(folded)
        # A path, a hash or an address would use up the budget and says nothing about the mood.
        if len(ids) > 8 and word.isascii():
            ids = ids[:4] + ids[-3:]
        capitals = word == word.upper() and word != folded and len(word) > 1
        return [Token(index, CAPITALS if capitals and self._cased(index) else 0) for index in ids]

    def _cased(self, index: int) -> bool:
        piece = self.pieces[index][0]
        return piece != piece.upper()

    def _split(self, word: str) -> list[int]:
        text = f"\u2581{word}"
        best: list[tuple[float, int, int]] = [(0.0, 0, UNKNOWN)]
        for end in range(1, len(text) + 1):
            choice = (best[end - 1][0] + UNKNOWN_SCORE, end - 1, UNKNOWN)
            for start in range(max(0, end - LONGEST_PIECE), end):
                index = self.ids.get(text[start:end])
                if index is not None and (score := best[start][0] + self.pieces[index][1]) > choice[0]:
                    choice = (score, start, index)
            best.append(choice)
        ids: list[int] = []
        end = len(text)
        while end > 0:
            _, end, index = best[end]
            ids.append(index)
        return ids[::-1]
