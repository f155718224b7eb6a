"""Averages the folds' networks into assets/reader/, and records what the TypeScript reader must then answer."""

import json

import numpy as np
import torch

from training.base import load_tokenizer, pretrained
from training.messages import FOLDS, KINDS, real_messages, written_messages
from training.network import FRUSTRATED, KIND, Network, average
from training.paths import FIXTURE, OUT_OF_FOLD, fold_weights
from training.predict import predict
from training.scoring import Calibration, calibrate
from training.shipping import ship

AWKWARD_TEXTS = (
    "",
    " \n\t\n",
    "\ud83d half a pair",
    "\uff37\uff28\uff39 is the \ufb01le\u00a0EMPTY\u200b?\r\n\r\n\x1b[31mERROR\x00",
    "\u0130PTAL ET \u039f\u0394\u039f\u03a3 Stra\u00dfe e\u0301",
    "see /srv/app/node_modules/.cache/3f9a1c07be/chunk-QX72.min.js:14:2209 please",
    "\U0001f621\U0001f9ea " * 200,
    "the first line matters\n" + "at run (worker.js:10)\n" * 40 + "and so does the last",
    "\u0e17\u0e33\u0e44\u0e21\u0e22\u0e31\u0e07\u0e1e\u0e31\u0e07 \U00013000",
)


def write_fixture(network: Network, calibration: Calibration) -> None:
    texts = [*AWKWARD_TEXTS, *(message.text for message in written_messages()[::200])]
    logits, meanings = predict(network, texts, exact=True)
    confidence = calibration.confidence(logits[:, FRUSTRATED].numpy())
    cases = [
        {
            "text": text,
            "tokens": load_tokenizer().encode(text),
            "kind": KINDS[logits[index, KIND].argmax()],
            "confidence": round(float(confidence[index]), 5),
            "meaning": [round(value, 5) for value in meanings[index, :4].tolist()],
        }
        for index, text in enumerate(texts)
    ]
    FIXTURE.write_text("[\n" + ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases) + "\n]\n")


def main() -> None:
    levels = np.array([message.level for message in real_messages()])
    calibration = calibrate(torch.load(OUT_OF_FOLD)[:, FRUSTRATED].numpy(), levels)
    network = pretrained()
    average(network, [torch.load(fold_weights(fold)) for fold in range(FOLDS)])
    ship(network, calibration)
    write_fixture(network, calibration)


if __name__ == "__main__":
    main()
