"""Writes a reader in the form that src/adapters/readers/bundled/ reads, and reads it back."""

import json

import torch
from safetensors.torch import load_file, save

from training.base import load_tokenizer, piece_embeddings
from training.calibration import Calibration
from training.messages import CAUSES, KNOWN
from training.network import FROZEN_LAYERS, INNER, LAYERS, WIDTH, Network
from training.paths import SETTINGS, WEIGHTS
from training.quantize import LEVELS, round_layers, uninterleave
from training.reader import Reader
from training.wording import Wording

NAME = "oko-reader-2"


def ship(reader: Reader) -> None:
    network = reader.network
    codes, scales, centre = piece_embeddings()
    pieces = load_tokenizer().pieces
    tensors = {**network.state_dict(), **round_layers(network)}
    tensors |= {f"wording.{name}": part for name, part in reader.wording._asdict().items()}
    tensors |= {f"calibration.{name}": part for name, part in reader.calibration._asdict().items()}
    tensors |= {
        "positions": network.positions + centre,
        "pieces.codes": (codes[:, 0::2] | codes[:, 1::2] << 4).to(torch.uint8),
        "pieces.levels": LEVELS,
        "pieces.scales": scales,
        "pieces.scores": torch.tensor([score for _, score in pieces]),
        "heads.likeness.weight": reader.likeness[0],
        "heads.likeness.bias": reader.likeness[1],
    }
    settings = {
        "model": NAME,
        "width": WIDTH,
        "inner": INNER,
        "layers": LAYERS,
        "cue_layer": FROZEN_LAYERS,
        "causes": CAUSES,
        "known": KNOWN,
    }
    WEIGHTS.write_bytes(save({name: part.contiguous() for name, part in tensors.items()}))
    SETTINGS.write_text(json.dumps(settings, indent=2) + "\n")


def shipped() -> Reader:
    tensors = load_file(WEIGHTS)
    codes = torch.stack([tensors["pieces.codes"] & 15, tensors["pieces.codes"] >> 4], -1).flatten(1)
    network = Network(LEVELS[codes.long()] * tensors["pieces.scales"][:, None], LAYERS)
    state = {name: tensors[name] for name in network.state_dict()}
    for name, part in state.items():
        if part.dtype == torch.int8:
            state[name] = uninterleave(part) * tensors[name.replace(".weight", ".scales")][:, None]
    network.load_state_dict(state)
    return Reader(
        network,
        Wording(*(tensors[f"wording.{name}"] for name in Wording._fields)),
        Calibration(*(tensors[f"calibration.{name}"] for name in Calibration._fields)),
        (tensors["heads.likeness.weight"], tensors["heads.likeness.bias"]),
    )
