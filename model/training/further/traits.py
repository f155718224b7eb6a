"""What the regression is given of each sentence. regression.ts is its twin."""

from typing import NamedTuple

import torch
from torch import Tensor

from training.base import load_tokenizer
from training.batches import pack
from training.network import Network
from training.sentences import Sentence
from training.tokenizer import SPECIALS
from training.wording import terms_among


class Traits(NamedTuple):
    sentence: Sentence
    states: Tensor
    """The mean of its tokens' states, and then their maximum."""
    terms: set[int]

    @property
    def share(self) -> float:
        """What each of its terms counts for. A long sentence waters a telling word down only a little."""
        return (len(self.terms) + 4) ** -0.25


@torch.no_grad()
def traits_of(network: Network, texts: list[str], exact: bool = False, whole: bool = False) -> list[list[Traits]]:
    """With `whole`, each text counts as one sentence."""
    network.eval()
    encoded = [load_tokenizer().encode(text) for text in texts]
    found: list[list[Traits]] = [[] for _ in texts]
    for batch in pack(encoded):
        states = network.states(batch, exact).flatten(0, 1)
        places, most = (batch.slots.flatten(), 1) if whole else (batch.sentences.flatten(), None)
        sentences = [(row, sentence) for row in batch.members for sentence in encoded[row].sentences[:most]]
        for place, (row, sentence) in enumerate(sentences):
            own, ids = states[places == place], batch.ids.flatten()[places == place].tolist()
            terms = set(terms_among([piece for piece in ids if piece >= SPECIALS]))
            found[row].append(Traits(sentence, torch.cat([own.mean(0), own.amax(0)]), terms))
    return found
