"""What training minimises."""

import torch
from torch import Tensor
from torch.nn import functional

from training.augment import Example
from training.messages import KINDS, Message
from training.network import FRUSTRATED, KIND, OUTPUTS, UNEASY

# By level. A borderline message counts as partly frustrated, and wholly as uneasy, an output that only training uses.
TARGETS = torch.tensor([[0.0, 0.0], [0.5, 1.0], [1.0, 1.0]])
KIND_SHARES = torch.tensor([0.25, 0.2, 0.2, 0.35])
MEANING_WEIGHT = 1.0


def prior(messages: list[Message]) -> Tensor:
    """The logits that a source's label shares alone would give."""
    logits = torch.zeros(OUTPUTS)
    if messages:
        logits[[FRUSTRATED, UNEASY]] = TARGETS[[message.level for message in messages]].mean(0).logit()
        counts = torch.tensor([message.kind for message in messages]).bincount(minlength=len(KINDS))
        logits[KIND] = (counts / len(messages) / KIND_SHARES).log()
    return logits


class Objective:
    """Written messages are frustrated far more often than real ones. Each source's prior is added to the logits, or
    the network would learn that a written style, or a language that the real rows lack, means frustration."""

    def __init__(self, messages: list[Message], meanings: dict[str, Tensor]) -> None:
        self.priors = {real: prior([message for message in messages if message.real == real]) for real in (False, True)}
        self.meanings = meanings

    def loss(self, examples: list[Example], logits: Tensor, meanings: Tensor) -> Tensor:
        sources = [example.source for example in examples]
        logits = logits + torch.stack([self.priors[source.real] for source in sources])
        targets = TARGETS[[source.level for source in sources]]
        mood = functional.binary_cross_entropy_with_logits(logits[:, [FRUSTRATED, UNEASY]], targets, reduction="none")
        kinds = torch.tensor([source.kind for source in sources])
        kind = functional.cross_entropy(logits[:, KIND], kinds, reduction="none", label_smoothing=0.03)
        drift = 1 - (meanings * torch.stack([self.meanings[source.text] for source in sources])).sum(1)
        return (
            mood @ torch.tensor([1.5, 0.5])
            + 0.7 * kind * torch.tensor([example.same_kind for example in examples])
            + MEANING_WEIGHT * drift * torch.tensor([example.same_meaning for example in examples])
        ).mean()
