"""Records what the TypeScript reader must answer."""

import json

import torch
from torch import Tensor

from training.base import load_tokenizer
from training.frustration import Frustration, evidence_of
from training.heads import CAUSE, COMPLAINT, KIND, KNOWN_LESSONS, LESSON, MACHINE
from training.messages import CAUSES, KINDS, KNOWN
from training.paths import FIXTURE
from training.reader import Reader
from training.written import written_messages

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
    "\U0001f680 Add the export. 1. Keep it small!! Then:\n```\nx = f(1);\n```\n> Done.\nAnd update the changelog.",
    "why is this still here\nsrc/a.ts:1:7 TS2304\nThe name was not found\nsrc/b.ts:9:1 TS2304\ndid you even look",
    "Make the table sortable. " * 150 + "Never commit to main.",
)


def rounded(values: Tensor) -> list[float]:
    return [round(value, 5) for value in values.tolist()]


def write_fixture(reader: Reader, frustration: Frustration) -> None:
    texts = [*AWKWARD_TEXTS, *(message.text for message in written_messages()[::300])]
    answers = reader.read(texts, exact=True)
    # Each is read as if it followed the one before.
    previous = ["", *texts[:-1]]
    confidences = frustration.probabilities(evidence_of(reader, texts, previous, answers, exact=True))
    cases = [
        {
            "text": text,
            "tokens": load_tokenizer().encode(text).tokens,
            "kind": KINDS[found[KIND].argmax()],
            "cause": CAUSES[found[CAUSE].argmax()],
            "known": KNOWN[found[KNOWN_LESSONS].argmax()],
            "span": text[span.start : span.end],
            "confidence": round(confidences[row], 5),
            "probabilities": rounded(
                torch.stack([*found[[COMPLAINT, LESSON, MACHINE]], found[CAUSE].max(), found[KNOWN_LESSONS].max()])
            ),
            "vector": rounded(answers.vectors[row, :4]),
            "gist": rounded(answers.gists[row, :4]),
        }
        for row, (text, found, span) in enumerate(zip(texts, answers.probabilities, answers.spans, strict=True))
    ]
    FIXTURE.write_text("[\n" + ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases) + "\n]\n")
