"""Trains one network on the written messages, then one per fold on the other folds' real messages."""

from copy import deepcopy
from random import Random

import torch

from training.base import pretrained
from training.fit import fit
from training.messages import FOLDS, Message, assign_folds, real_messages, written_messages
from training.network import OUTPUTS, Network, average
from training.paths import OUT_OF_FOLD, fold_weights
from training.predict import predict

WRITTEN_RUNS, WRITTEN_PASSES, WRITTEN_RATE = 3, 2, 1.6e-4
MIXED_RATE = 5e-5
WRITTEN_IN_MIX = 2500
COPIES_BY_LEVEL = (1, 1, 3)


def learn_written(written: list[Message], random: Random) -> Network:
    start = pretrained()
    runs = [deepcopy(start) for _ in range(WRITTEN_RUNS)]
    for network in runs:
        passes = [message for _ in range(WRITTEN_PASSES) for message in random.sample(written, len(written))]
        fit(network, passes, WRITTEN_RATE, random)
    average(start, [network.state_dict() for network in runs])
    return start


def mix(real: list[Message], written: list[Message], random: Random) -> list[Message]:
    """Written messages stay in, or the languages that the real ones lack would be forgotten."""
    distinct = {message.text: message for message in real}.values()
    messages = [message for message in distinct for _ in range(COPIES_BY_LEVEL[message.level])]
    messages += random.sample(written, WRITTEN_IN_MIX)
    random.shuffle(messages)
    return messages


def main() -> None:
    torch.manual_seed(0)
    random = Random(0)
    written, real = written_messages(), real_messages()
    folds = assign_folds(real)
    start = learn_written(written, random)
    logits = torch.empty(len(real), OUTPUTS)
    for fold in range(FOLDS):
        network = deepcopy(start)
        seen = [message for message, its in zip(real, folds, strict=True) if its != fold]
        fit(network, mix(seen, written, random), MIXED_RATE, random)
        torch.save(network.state_dict(), fold_weights(fold))
        unseen = [index for index, its in enumerate(folds) if its == fold]
        logits[unseen], _ = predict(network, [real[index].text for index in unseen])
    torch.save(logits, OUT_OF_FOLD)


if __name__ == "__main__":
    main()
