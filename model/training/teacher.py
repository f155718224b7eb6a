"""The base model's sentence vectors. Training stays close to them, so that paraphrases can still be found."""

import torch
from torch import Tensor

from training.base import BASE_LAYERS, pretrained
from training.paths import MEANINGS
from training.predict import predict


def base_meanings(texts: list[str]) -> dict[str, Tensor]:
    known: dict[str, Tensor] = torch.load(MEANINGS) if MEANINGS.exists() else {}
    if missing := sorted(set(texts) - known.keys()):
        known |= zip(missing, predict(pretrained(BASE_LAYERS), missing)[1], strict=True)
        torch.save(known, MEANINGS)
    return known
