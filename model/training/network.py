"""A BERT encoder with two read-outs: the labels, and a vector for the meaning."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.batches import Batch
from training.tokenizer import CUES, MAX_TOKENS

WIDTH, HEADS, INNER = 384, 12, 1536
# Of the base model's twelve. The top three cost a quarter of the time and add no accuracy.
LAYERS = 9
# The lowest layers keep their pretrained weights: they hold what the languages share. The cues join above them.
FROZEN_LAYERS = 2
FRUSTRATED, UNEASY, KIND = 0, 1, slice(2, 6)
OUTPUTS = 6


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
        query, key, value = self.qkv(states).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4).contiguous()
        # Spelt out because the fused kernel's backward pass is slower on a CPU.
        weights = (query * (WIDTH // HEADS) ** -0.5 @ key.transpose(-1, -2) + mask.to(query.dtype)).softmax(-1)
        states = self.mix_norm(states + self.mix((weights @ value).transpose(1, 2).flatten(2)))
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
        self.focus = nn.Parameter(torch.zeros(WIDTH))
        self.labels = nn.Linear(WIDTH, OUTPUTS)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        states = self.norm(self.pieces[batch.ids] + self.positions[batch.positions])
        mask = torch.where(batch.slots[:, None, :, None] == batch.slots[:, None, None, :], 0.0, -1e4)
        for index, layer in enumerate(self.layers):
            if index == FROZEN_LAYERS:
                states = states + functional.embedding(batch.cues, self.cues)
            states = layer(states, mask)
        with torch.autocast("cpu", enabled=False):
            states = states.float().flatten(0, 1)
            own = torch.where(batch.slots.flatten() == torch.arange(len(batch.members))[:, None], 0.0, -1e4)
            # A learned focus lets one angry line outweigh the paste around it.
            focused = (own + states @ self.focus).softmax(-1) @ states
            return self.labels(focused), functional.normalize(own.softmax(-1) @ states)


def average(network: Network, states: list[dict[str, Tensor]]) -> None:
    """Runs from one start stay close enough for their mean to work, and it is steadier than any of them."""
    network.load_state_dict({name: torch.stack([state[name] for state in states]).mean(0) for name in states[0]})
