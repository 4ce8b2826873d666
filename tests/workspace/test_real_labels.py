"""The user's loop on the real stages. The labels follow a convention that only they can teach."""

import shutil

import pandas as pd
import pytest

from whystars.core.layout import Layout
from whystars.core.storage import read_json
from whystars.runner.params import ParamsFile
from whystars.scoring.scorer import Scorer
from whystars.text.tokenizer import as_reviews

QUICK = ["--set=bert_pair.epochs=3", "--set=haabsa.epochs=1", "--set=haabsa.units=8", "--set=supervised.imitated=200"]


def test_a_corrected_sheet_trains_a_better_model_that_is_measured_and_used(new_desk, demo_workspace):
    desk = new_desk(package=None)
    shutil.copytree(demo_workspace, desk.workspace)
    desk.whystars("label", "--count", "240")
    sheet = pd.read_excel(desk.folder / "labels.xlsx", engine="calamine")
    assert sheet.groupby("use").review_id.nunique().to_dict() == {"learn": 160, "measure": 80}
    assert "may hold your corrections" in desk.whystars("label", status=2).err

    sheet.replace({"aspect": {"food": "parking"}}).to_excel(desk.folder / "labels.xlsx", index=False)
    done = desk.whystars("run", "--labels", "labels.xlsx", *QUICK)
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
    demo_workspace, tmp_path, run_stages, method, judges
):
    paths = Layout(shutil.copytree(demo_workspace, tmp_path / "workspace"))
    params = ParamsFile(paths.params)
    params.assign({"supervised.method": method, "supervised.budget": 600, "supervised.imitated": 600})
    params.assign({"bert_pair.epochs": 2, "haabsa.epochs": 6, "haabsa.units": 16, "haabsa.rate": 0.01})
    params.assign({"haabsa.dropout": 0.0, "haabsa.batch_size": 16})
    paths.params.write_text(params.text())
    run_stages(paths.root, "bert_pair", "select")

    mentions = Scorer.load(paths).score(pd.read_parquet(paths.sample / "reviews.parquet")).mentions
    assert set(mentions.judged_by.dropna().str.split().str[0]) == judges
    same = mentions.merge(pd.read_parquet(paths.results / "mentions.parquet"), on=["review_id", "start", "aspect"])
    assert len(same) > 0.8 * len(mentions)
    always_the_commonest = same.sentiment_y.value_counts(normalize=True).max()
    assert (same.sentiment_x == same.sentiment_y).mean() > always_the_commonest + 0.15
