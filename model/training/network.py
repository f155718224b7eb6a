"""A BERT encoder under the heads."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.batches import Batch
from training.heads import Heads, Outputs
from training.tokenizer import CUES, MAX_TOKENS

WIDTH, HEADS, INNER = 384, 12, 1536
# Of the base model's twelve.
LAYERS = 8
# The lowest layers keep their pretrained weights: they hold what the languages share. The cues join above them.
FROZEN_LAYERS = 2


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.up = nn.Linear(WIDTH, INNER)
        self.down = nn.Linear(INNER, WIDTH)
        self.down_norm = nn.LayerNorm(WIDTH, eps=1e-12)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        query, key, value = self.qkv(states).unflatten(-1, (3, HEADS, -1)).transpose(1, 3).unbind(2)
        # Written out, because the gradient of PyTorch's fused attention is slow in 16 bits on a processor.
        mixed = (query * query.shape[-1] ** -0.5 @ key.mT + mask).softmax(-1) @ value
        states = self.mix_norm(states + self.mix(mixed.transpose(1, 2).flatten(2)))
        return self.down_norm(states + self.down(functional.gelu(self.up(states))))


class Network(nn.Module):
    def __init__(self, pieces: Tensor, layers: int) -> None:
        super().__init__()
        self.register_buffer("pieces", pieces, persistent=False)
        self.register_buffer("positions", torch.zeros(MAX_TOKENS, WIDTH))
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12).requires_grad_(False)
        self.layers = nn.ModuleList(Layer() for _ in range(layers))
        self.layers[:FROZEN_LAYERS].requires_grad_(False)
        self.cues = nn.Parameter(torch.zeros(CUES, WIDTH))
        self.heads = Heads(WIDTH)

    def forward(self, batch: Batch, exact: bool = False) -> Outputs:
        return self.heads(self.states(batch, exact), batch)

    def states(self, batch: Batch, exact: bool = False) -> Tensor:
        """Unless `exact`, the layers multiply in 16 bits, which is several times as fast."""
        states = self.norm(self.pieces[batch.ids] + self.positions[batch.positions])
        mask = torch.where(batch.slots[:, None, :, None] == batch.slots[:, None, None, :], 0.0, -1e4).bfloat16()
        with torch.autocast("cpu", torch.bfloat16, enabled=not exact):
            for index, layer in enumerate(self.layers):
                if index == FROZEN_LAYERS:
                    states = states + functional.embedding(batch.cues, self.cues)
                states = layer(states, mask)
        return states.float()
