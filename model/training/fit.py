"""The training loop."""

import time
from random import Random

import torch

from training.augment import Augmenter
from training.base import load_tokenizer
from training.batches import pack
from training.messages import Message
from training.network import Network
from training.objective import Objective
from training.teacher import base_meanings

WARM_UP = 0.06
NEW_PARTS_RATE = 2e-3


def fit(network: Network, messages: list[Message], rate: float, random: Random) -> None:
    """One pass over `messages`, in order. A message that should count more than once is listed more than once."""
    distinct = list(dict.fromkeys(messages))
    augmenter = Augmenter(distinct, random)
    examples = [augmenter.vary(message) for message in messages]
    objective = Objective([example.source for example in examples], base_meanings([m.text for m in distinct]))
    batches = list(pack([load_tokenizer().encode(example.text) for example in examples]))
    encoder = [parameter for parameter in network.layers.parameters() if parameter.requires_grad]
    new_parts = [network.cues, network.focus, *network.labels.parameters()]
    optimizer = torch.optim.AdamW([{"params": encoder}, {"params": new_parts, "lr": NEW_PARTS_RATE}], rate, fused=True)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * steps), (steps - step) / ((1 - WARM_UP) * steps))
    )
    started, total = time.monotonic(), 0.0
    for step, batch in enumerate(batches, 1):
        with torch.autocast("cpu", torch.bfloat16):
            logits, meanings = network(batch)
        loss = objective.loss([examples[index] for index in batch.members], logits, meanings)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(encoder + new_parts, 2.0, foreach=True)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        total += loss.item()
        if step % 100 == 0:
            print(f"step {step}/{steps}  loss {total / 100:.3f}  {time.monotonic() - started:.0f} s", flush=True)
            total = 0.0
