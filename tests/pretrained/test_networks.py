"""The real models, in both runtimes."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from fakes import FakeEncoder

from whystars.core.errors import InputError
from whystars.languages import get_language
from whystars.pretrained import loaded, teacher
from whystars.pretrained.corpus import read_passages, read_problems
from whystars.pretrained.corpus.claims import draw_claims
from whystars.pretrained.corpus.vectors import passage_vectors
from whystars.pretrained.hub import ENCODER, POOLING_FILE, TEACHER, describe, locate
from whystars.pretrained.models import open_encoder, open_teacher

pytestmark = pytest.mark.slow

TEXTS = ["The soup was superb.", "The soup was dreadful.", "It crashes whenever I open a photo", "We came on Monday."]


def answers(texts=TEXTS):
    reader = open_teacher(describe(TEACHER), get_language(), "cpu")
    entailed = reader.entails(texts, ["This is about food."] * len(texts))
    return open_encoder(describe(ENCODER), "cpu").encode(texts), reader.read(texts), entailed


def test_eight_bits_in_onnx_agree_with_full_precision_in_torch(monkeypatch):
    from whystars.pretrained.transformer import TorchNetwork

    vectors, readings, entailed = answers()
    monkeypatch.setattr(loaded, "load_network", lambda folder, at, device, form: TorchNetwork(folder, at, form, device))
    exact_vectors, exact_readings, exactly_entailed = answers()

    assert (vectors * exact_vectors).sum(1).min() > 0.99
    assert np.abs(readings - exact_readings).mean() < 0.3
    assert entailed == pytest.approx(exactly_entailed, abs=1)


def test_an_answer_is_the_same_alone_in_a_batch_and_beside_other_threads():
    together = answers()
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(answers, [[text] for text in TEXTS]))
    for batch, singles in zip(together, zip(*alone, strict=True), strict=True):
        assert np.array_equal(batch, np.concatenate(singles))


def test_the_shipped_vectors_are_the_encoders():
    encoder = open_encoder(describe(ENCODER), "cpu")
    fresh = encoder.encode(read_passages()["text"].tolist()[::1000])
    encoder.encode = None
    assert (passage_vectors(encoder)[::1000] * fresh).sum(1).min() > 0.99


def test_an_encoder_pools_as_its_folder_says(tmp_path):
    folder = shutil.copytree(locate(describe(ENCODER)), tmp_path / "encoder")
    mean = open_encoder(describe(str(folder)), "cpu").encode(TEXTS)
    (folder / POOLING_FILE).write_text(json.dumps({"pooling_mode_cls_token": True}))
    assert (open_encoder(describe(str(folder)), "cpu").encode(TEXTS) * mean).sum(1).max() < 0.9
    (folder / POOLING_FILE).write_text(json.dumps({"pooling_mode_weightedmean_tokens": True}))
    with pytest.raises(InputError, match="pools by"):
        open_encoder(describe(str(folder)), "cpu").encode(TEXTS)


def test_a_teacher_without_an_adapter_gets_a_head_of_its_own(monkeypatch):
    monkeypatch.setattr(teacher, "has_adapter", lambda _: False)
    monkeypatch.setattr(teacher, "HEAD_EXAMPLES", 400)
    polarity = open_teacher(describe(TEACHER), get_language(), "cpu").read(TEXTS[:2])[:, 1]
    assert polarity[0] > polarity[1] + 1


def test_a_model_that_infers_nothing_is_no_teacher():
    with pytest.raises(InputError, match="entailment"):
        open_teacher(describe(ENCODER), get_language(), "cpu").entails(TEXTS, TEXTS)


def test_training_a_teacher_learns_its_examples_and_claims():
    from whystars.pretrained.training import AdaptedTeacher, AdapterSettings, train_adapter

    kinds = ["request", "complaint", "complaint", "request"]
    examples = pd.DataFrame({"text": TEXTS, "sentiment": "negative", "kind": kinds, "specific": True})
    claims = pd.DataFrame({"text": TEXTS[:2], "claim": "bad soup", "holds": [False, True]})
    adapted = AdaptedTeacher(describe(TEACHER), AdapterSettings(layers=1, epochs=15), 7)
    train_adapter(adapted, pd.concat([examples, claims]))
    adapted.float()
    assert (adapted(TEXTS)[:, 3] > 0).tolist() == [True, False, False, True]
    assert adapted([(text, "bad soup") for text in TEXTS[:2]])[:, 6].diff() > 0
    assert adapted.arrays()["head"].shape == (769, 7)


def test_a_wrong_claim_is_never_the_passages_own_problem():
    problems = read_problems("de").groupby("text")["name"].agg(set)
    claims = draw_claims(FakeEncoder(), "de", 300)
    named = claims[claims["text"].isin(problems.index) & claims["claim"].isin(read_problems()["name"])]
    assert 30 < named["holds"].sum() < len(named)
    assert [row.claim in problems[row.text] for row in named.itertuples()] == named["holds"].tolist()
