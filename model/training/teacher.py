"""The base model's sentence vectors. Training stays close to them, so that paraphrases can still be found."""

import torch
from torch import Tensor

from training.base import BASE_LAYERS, pretrained
from training.paths import WORK
from training.predict import predict


def base_meanings(texts: list[str]) -> dict[str, Tensor]:
    path = WORK / "meanings.pt"
    known: dict[str, Tensor] = torch.load(path) if path.exists() else {}
    if missing := sorted(set(texts) - known.keys()):
        known |= zip(missing, predict(pretrained(BASE_LAYERS), missing)[1], strict=True)
        torch.save(known, path)
    return known
