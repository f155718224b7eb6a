"""Where the pipeline reads and writes."""

import os
from pathlib import Path

MODEL = Path(__file__).resolve().parents[1]
REPOSITORY = MODEL.parent
WRITTEN = MODEL / "data"
LABELS = MODEL / "labels"
TRAINED_ON = LABELS / "trained-on.txt"
SHARED = Path(os.environ.get("OKO_MODEL_SHARED", REPOSITORY.parent / "shared"))
ASSETS = REPOSITORY / "assets" / "reader"
PIECES = ASSETS / "pieces.txt"
WEIGHTS = ASSETS / "weights.safetensors"
FURTHER_WEIGHTS = ASSETS / "further.safetensors"
RULES_WEIGHTS = ASSETS / "rules.safetensors"
SETTINGS = ASSETS / "reader.json"
FIXTURE = REPOSITORY / "test" / "fixtures" / "reader" / "agreement.json"
FURTHER_FIXTURE = FIXTURE.with_name("further.json")
RULES_FIXTURE = FIXTURE.with_name("rules.json")
WORK = Path(os.environ.get("OKO_MODEL_WORK", MODEL / ".work"))
TURNS = WORK / "turns"
RULE_LINES = WORK / "rule-lines.jsonl"
GISTS = WORK / "gists.pt"
LEFT_OUT = WORK / "left-out.json"
CHECKPOINT = WORK / "network.pt"
