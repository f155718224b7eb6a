"""Where the pipeline reads and writes."""

import os
from pathlib import Path

MODEL = Path(__file__).resolve().parents[1]
REPOSITORY = MODEL.parent
WRITTEN = MODEL / "data"
REAL = REPOSITORY.parent / "shared" / "messages" / "dev.jsonl"
ASSETS = REPOSITORY / "assets" / "reader"
FIXTURE = REPOSITORY / "test" / "fixtures" / "reader" / "agreement.json"
HELD_OUT = MODEL / "heldout.tsv"
WORK = Path(os.environ.get("OKO_MODEL_WORK", MODEL / ".work"))
VOCABULARY = WORK / "vocabulary.json"
MEANINGS = WORK / "meanings.pt"
OUT_OF_FOLD = WORK / "out-of-fold.pt"


def fold_weights(fold: int) -> Path:
    return WORK / f"fold-{fold}.pt"
