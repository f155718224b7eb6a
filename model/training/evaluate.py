"""Prints the cross-validated figures and writes heldout.tsv."""

import numpy as np
import torch
from sklearn.metrics import average_precision_score, brier_score_loss, f1_score, roc_auc_score

from training.messages import KINDS, Message, assign_folds, real_messages
from training.network import FRUSTRATED, KIND
from training.paths import HELD_OUT, OUT_OF_FOLD
from training.scoring import Flags, Floats, Integers, cross_calibrate

BANDS = (0, 0.02, 0.1, 0.3, 0.5, 0.8, 1.01)


def detection(positive: Flags, found: Flags) -> str:
    hits = (positive & found).sum()
    return (
        f"{len(positive)} rows, {hits} of {positive.sum()} found, {(found & ~positive).sum()} false; "
        f"precision {hits / max(found.sum(), 1):.3f}, recall {hits / max(positive.sum(), 1):.3f}, "
        f"F1 {f1_score(positive, found, zero_division=0):.3f}"
    )


def interval(positive: Flags, found: Flags, owners: Integers) -> Floats:
    """The middle 95% of F1 when owners are drawn again with replacement."""
    hits, sizes = np.bincount(owners, positive & found), np.bincount(owners, positive.astype(int) + found)
    draws = np.random.default_rng(0).integers(len(hits), size=(5000, len(hits)))
    return np.percentile(2 * hits[draws].sum(1) / sizes[draws].sum(1), [2.5, 97.5]).round(2)


def report_frustration(messages: list[Message], confidence: Floats, found: Flags) -> None:
    positive = np.array([message.level == 2 for message in messages])
    languages = np.array([message.language for message in messages])
    owners = np.unique([message.owner for message in messages], return_inverse=True)[1]
    print("all:", detection(positive, found), interval(positive, found, owners))
    groups = {"English": languages == "en", "not English": languages != "en", "Chinese": languages == "zh"}
    for name, rows in groups.items():
        print(f"{name}:", detection(positive[rows], found[rows]))
    print(f"average precision {average_precision_score(positive, confidence):.3f}")
    print(f"AUC {roc_auc_score(positive, confidence):.3f}, Brier {brier_score_loss(positive, confidence):.4f}")
    bands = np.digitize(confidence, BANDS)
    for band in np.unique(bands):
        rows = bands == band
        said, was = confidence[rows].mean(), positive[rows].mean()
        print(f"confidence from {BANDS[band - 1]}: {rows.sum()} rows, mean {said:.3f}, frustrated {was:.3f}")


def main() -> None:
    messages = real_messages()
    logits = torch.load(OUT_OF_FOLD).numpy()
    levels = np.array([message.level for message in messages])
    confidence, found = cross_calibrate(logits[:, FRUSTRATED], levels, np.array(assign_folds(messages)))
    scored = levels != 1
    report_frustration([message for message in messages if message.level != 1], confidence[scored], found[scored])
    print(f"borderline rows called frustrated: {found[~scored].sum()} of {(~scored).sum()}")
    kinds = logits[:, KIND].argmax(1)
    by_kind = f1_score([message.kind for message in messages], kinds, average=None)
    print(f"kind: macro F1 {by_kind.mean():.3f}", dict(zip(KINDS, by_kind.round(3).tolist(), strict=True)))
    lines = [
        f"{message.id}\t{KINDS[kind]}\t{str(frustrated).lower()}\t{probability:.4f}\n"
        for message, kind, frustrated, probability in zip(messages, kinds, found, confidence, strict=True)
    ]
    HELD_OUT.write_text("id\tkind\tfrustrated\tconfidence\n" + "".join(lines))


if __name__ == "__main__":
    main()
