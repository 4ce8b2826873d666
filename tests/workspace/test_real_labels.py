"""The user's loop on the real stages. The labels follow a convention that only they can teach."""

import shutil

import numpy as np
import pandas as pd
import pytest
import transformers

from whystars.core.layout import Layout
from whystars.core.storage import read_json, write_json
from whystars.pretrained.hub import ENCODER, describe, locate
from whystars.runner.params import ParamsFile
from whystars.scoring.label_free import LabelFree
from whystars.scoring.scorer import Scorer
from whystars.sentiment.odds import chances
from whystars.sentiment.verdicts import verdict_names
from whystars.supervised.correction import Correction
from whystars.supervised.sentences import ABSENT, UNKNOWN
from whystars.supervised.settings import CorrectionSettings
from whystars.text.tokenizer import as_reviews

QUICK = ["--set=bert_pair.epochs=3", "--set=haabsa.epochs=1", "--set=haabsa.units=8", "--set=supervised.imitated=200"]


@pytest.fixture(scope="module")
def one_layer(tmp_path_factory):
    """The first of the default encoder's six layers, which knows its words and trains in a sixth of the time."""
    source, folder = locate(describe(ENCODER)), tmp_path_factory.mktemp("one-layer")
    transformers.AutoModel.from_pretrained(source, num_hidden_layers=1).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(source).save_pretrained(folder)
    return str(folder)


def copy_with(demo_workspace, folder, settings):
    paths = Layout(shutil.copytree(demo_workspace, folder / "workspace"))
    params = ParamsFile(paths.params)
    params.assign(settings)
    paths.params.write_text(params.text())
    return paths


def test_a_corrected_sheet_trains_a_better_model_that_is_measured_and_used(new_desk, demo_workspace, one_layer):
    desk = new_desk(package=None)
    shutil.copytree(demo_workspace, desk.workspace)
    desk.whystars("label", "--count", "240")
    sheet = pd.read_excel(desk.folder / "labels.xlsx", engine="calamine")
    assert sheet.groupby("use").review_id.nunique().to_dict() == {"learn": 160, "measure": 80}
    assert "may hold your corrections" in desk.whystars("label", status=2).err

    sheet.replace({"aspect": {"food": "parking"}}).to_excel(desk.folder / "labels.xlsx", index=False)
    done = desk.whystars("run", "--labels", "labels.xlsx", f"--set=pretrained.trained={one_layer}", *QUICK)
    selected = read_json(desk.workspace / "models/selected/summary.json")
    scores = {name: figures["aspect_f1"]["value"] for name, figures in selected["accuracy"].items()}
    assert (selected["method"], selected["held_out"]) == ("bert-pair", 80)
    assert scores["bert-pair"] > max(scores["label-free"], scores["haabsa"]) + 0.1
    assert "Using bert-pair" in done.err
    assert b"measured on 80 labelled reviews" in desk.results()["report.html"]

    texts = [
        f"The pizza {verdict}." for verdict in ("was awful", "was delicious", "tasted stale", "had a lovely crust")
    ]
    texts += [f"My burger {verdict}." for verdict in ("was dry", "was tasty", "was overcooked", "was juicy and hot")]
    mentions = Scorer.load(Layout(desk.workspace)).score(as_reviews(texts)).mentions
    assert (mentions["aspect"].mode()[0], set(mentions["judged_by"].dropna())) == ("parking", {"bert-pair"})


@pytest.mark.parametrize(
    ("method", "judges"), [("bert-pair", {"bert-pair", "student"}), ("haabsa", {"rule", "network", "student"})]
)
def test_without_labels_a_chosen_method_learns_from_sure_mentions_and_teaches_a_student(
    demo_workspace, one_layer, tmp_path, run_stages, method, judges
):
    settings = {"supervised.method": method, "supervised.budget": 600, "supervised.imitated": 600}
    settings |= {"bert_pair.epochs": 2, "haabsa.epochs": 6, "haabsa.units": 16, "haabsa.rate": 0.01}
    paths = copy_with(demo_workspace, tmp_path, settings | {"haabsa.dropout": 0.0, "haabsa.batch_size": 16})
    write_json(paths.pretrained / "trained.json", describe(one_layer))
    run_stages(paths.root, "bert_pair", "select")

    mentions = Scorer.load(paths).score(pd.read_parquet(paths.sample / "reviews.parquet")).mentions
    assert set(mentions.judged_by.dropna().str.split().str[0]) == judges
    same = mentions.merge(pd.read_parquet(paths.results / "mentions.parquet"), on=["review_id", "start", "aspect"])
    assert len(same) > 0.8 * len(mentions)
    always_the_commonest = same.sentiment_y.value_counts(normalize=True).max()
    assert (same.sentiment_x == same.sentiment_y).mean() > always_the_commonest + 0.15


def test_the_reported_accuracy_is_that_of_the_published_mentions(demo_workspace, tmp_path, run_stages):
    paths = copy_with(demo_workspace, tmp_path, {"supervised.method": "label-free"})
    # The sample's issues add no pair of their own, so some are planted where the score stage would have put them.
    scored = pd.read_parquet(part := paths.scored_part("mentions", 0))
    scored = pd.concat([scored, scored[:100].assign(aspect="parking", sentiment="negative", score=-0.5)])
    scored.to_parquet(part, index=False)
    published = verdict_names(scored, ["review_id", "aspect"])
    published.reset_index(name="sentiment").assign(use="measure").to_csv(paths.labels, index=False)
    run_stages(paths.root, "select", "select")
    run_stages(paths.root, "evaluate", "evaluate")

    before_issues = read_json(paths.selected / "summary.json")["accuracy"]["label-free"]
    reported = read_json(paths.metrics / "metrics.json")["accuracy"]["label-free"]
    assert before_issues["pair_f1"]["value"] < reported["pair_f1"]["value"] == 1
    assert "label-free 1.00" in read_json(paths.evaluation / "summary.json")["notices"][0]


def test_a_few_labels_barely_move_the_answers_and_many_overturn_them(demo_workspace):
    paths = Layout(demo_workspace)
    sentences = LabelFree.load(paths, is_read_only=True).read(pd.read_parquet(paths.passages / "passages.parquet"))
    # The labels call all food parking, and take every side the other way round.
    food, parking = map(sentences.aspects.index, ("food", "parking"))
    found = np.where(sentences.odds[..., 0] > 0, chances(sentences.odds[..., 1:]).argmax(-1), ABSENT)
    labels = np.where(found == ABSENT, ABSENT, 2 - found)
    labels[:, parking], labels[:, food] = labels[:, [food, parking]].max(1), ABSENT
    lots = np.random.default_rng(0).permutation(len(labels))
    unseen = lots >= 1000
    moved = unseen & (found[:, food] != ABSENT)
    polar = sentences.mentions.query("sentiment != 'neutral'")
    polar = polar[unseen[sentences.cells(polar)[0]]]

    renamed, reversed_ = [], []
    for count in (0, 3, 100, 1000):
        correction = Correction.fit(sentences, np.where(lots[:, None] < count, labels, UNKNOWN))
        renamed.append((correction.presence(sentences)[moved, parking] > CorrectionSettings.threshold).mean())
        reversed_.append((correction.opinions(sentences, polar)[:, 1] * polar["polarity_odds"] < 0).mean())
    for shares in (renamed, reversed_):
        assert max(shares[:2]) < 0.2
        assert shares[1] < shares[2] < shares[3]
        assert shares[3] > 0.7
