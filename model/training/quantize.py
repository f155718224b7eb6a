"""The two number formats of the shipped weights."""

import torch
from torch import Tensor, nn

_POSITIVE = torch.tensor([0.1284, 0.3881, 0.6568, 0.9424, 1.2562, 1.6181, 2.0690, 2.7326])
# The 16 values that lose least of a normal distribution (Lloyd-Max).
LEVELS = torch.cat([-_POSITIVE.flip(0), _POSITIVE])


def to_nibbles(rows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """An index into LEVELS for each value, a scale for each row, and the mean row."""
    centre = rows.mean(0)
    centred = rows - centre
    scales = centred.square().mean(1).sqrt()
    codes = torch.bucketize(centred / scales[:, None], (LEVELS[1:] + LEVELS[:-1]) / 2)
    return codes, scales, centre


def from_nibbles(codes: Tensor, scales: Tensor, centre: Tensor) -> Tensor:
    return LEVELS[codes] * scales[:, None] + centre


def to_bytes(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Signed bytes, and a scale for each row."""
    scales = rows.abs().amax(1).clamp(min=1e-12) / 127
    return (rows / scales[:, None]).round().to(torch.int8), scales


def interleave(matrix: Tensor) -> Tensor:
    """Each four rows, eight bytes at a time: the order in which the kernel reads them."""
    return matrix.view(len(matrix) // 4, 4, -1, 8).transpose(1, 2)


def uninterleave(matrix: Tensor) -> Tensor:
    return matrix.transpose(1, 2).flatten(2).flatten(0, 1)


def round_layers(network: nn.Module) -> dict[str, Tensor]:
    """The layers' matrices as bytes. The network is left with the rounded values, to compute what ships."""
    tensors: dict[str, Tensor] = {}
    for name, module in network.layers.named_modules(prefix="layers"):
        if isinstance(module, nn.Linear):
            matrix, scales = to_bytes(module.weight.data)
            module.weight.data = matrix * scales[:, None]
            tensors |= {f"{name}.weight": interleave(matrix), f"{name}.scales": scales}
    return tensors
