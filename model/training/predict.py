"""Runs a network over texts."""

import torch
from torch import Tensor

from training.base import load_tokenizer
from training.batches import pack
from training.network import OUTPUTS, WIDTH, Network


@torch.no_grad()
def predict(network: Network, texts: list[str], *, exact: bool = False) -> tuple[Tensor, Tensor]:
    """Each text's logits and its meaning. Without `exact` it computes in bfloat16, which is four times as fast."""
    logits, meanings = torch.empty(len(texts), OUTPUTS), torch.empty(len(texts), WIDTH)
    for batch in pack([load_tokenizer().encode(text) for text in texts]):
        with torch.autocast("cpu", torch.bfloat16, enabled=not exact):
            logits[batch.members], meanings[batch.members] = network(batch)
    return logits, meanings
