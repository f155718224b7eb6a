"""The whole reader, rounded as it ships."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from training.base import pretrained
from training.calibration import Calibration, calibrate, probabilities_of
from training.heads import COMPLAINT, FRUSTRATED, KIND
from training.likeness import projection, traits_of
from training.messages import NEUTRAL
from training.network import Network
from training.paths import CHECKPOINT
from training.predict import predict
from training.quantize import round_layers
from training.real import TRAINING, VALIDATION, real_messages
from training.sentences import Sentence
from training.wording import Wording, fit_wording
from training.written import written_messages


class Answers(NamedTuple):
    probabilities: Tensor
    vectors: Tensor
    gists: Tensor
    spans: list[Sentence]
    signs: Tensor
    """What frustration.py decides from, in the order of its SIGNS."""


class Reader(NamedTuple):
    network: Network
    wording: Wording
    calibration: Calibration
    likeness: tuple[Tensor, Tensor]

    def read(self, texts: list[str], exact: bool = False) -> Answers:
        found = predict(self.network, texts, exact)
        wording = self.wording.logits(texts)
        logits = self.calibration.logits(found.logits, wording)
        vectors = functional.normalize(functional.linear(traits_of(found, logits), *self.likeness))
        neutral = logits[:, KIND].log_softmax(1)[:, NEUTRAL]
        signs = torch.stack(
            [found.logits[:, FRUSTRATED], wording[:, COMPLAINT], neutral, self.wording.telling(texts)], 1
        )
        return Answers(probabilities_of(logits), vectors, found.gists, found.spans, signs)


def assemble() -> Reader:
    """Fits everything that ships with the network in its file."""
    network = pretrained()
    network.load_state_dict(torch.load(CHECKPOINT))
    round_layers(network)
    training, validation = real_messages(TRAINING), real_messages(VALIDATION)
    wording = fit_wording([*training, *written_messages()])

    texts = [message.text for message in validation]
    calibration = calibrate(validation, predict(network, texts).logits, wording.logits(texts))

    texts = [message.text for message in training if message.lessons]
    found = predict(network, texts)
    likeness = projection(traits_of(found, calibration.logits(found.logits, wording.logits(texts))))
    return Reader(network, wording, calibration, likeness)
