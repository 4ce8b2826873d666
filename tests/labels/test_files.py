import unicodedata

import pandas as pd
import pyarrow as pa
import pytest

from whystars.core.errors import InputError
from whystars.labels.files import as_csv, match_aspects, match_reviews, read_labels

REVIEWS = pa.table({"review_id": ["007", "008"], "text": ["The soup was hot.", "Hi there, all."]})
SEMEVAL = """<Reviews><sentence id="1:0"><text>The soup was hot.</text><Opinions>
<Opinion target="soup" category="FOOD#QUALITY" polarity="positive" from="4" to="8"/>
<Opinion target="NULL" category="FOOD#PRICES" polarity="negative" from="0" to="0"/>
</Opinions></sentence><sentence id="1:1"><text>Hi there, all.</text></sentence></Reviews>"""
SENTIHOOD = """[{"id": 5, "text": "The soup was hot.",
"opinions": [{"aspect": "food", "sentiment": "Positive", "target_entity": "soup"}]}]"""


def taken_in(path):
    return as_csv(match_aspects(match_reviews(read_labels(path), [REVIEWS]), ["food", "Café", "price"])).splitlines()[
        1:
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_labels_are_stored_in_one_form_and_without_other_columns(tmp_path, encoding):
    path = tmp_path / "labels.csv"
    rows = ["Review_ID;note;aspect;sentiment;start;end", "007;Hot;café;Conflict;0.0;3.0", "008;Hi;;;;", ";;;;;"]
    path.write_text("\r\n".join(rows), encoding)
    assert taken_in(path) == ["007,Café,conflict,0,3,", "008,,,,,"]


def test_aspects_and_sentiments_may_be_named_in_any_script(tmp_path):
    # macOS stores Hangul as separate letters.
    named = {unicodedata.normalize("NFD", "객실"): "부정", "ＷＩＦＩ": "ﾎﾟｼﾞﾃｨﾌﾞ", "ILIK SU": "Nötr", "ЦЕНА": "NÉGATIF"}
    pd.DataFrame({"review_id": "007", "aspect": named.keys(), "sentiment": named.values()}).to_csv(tmp_path / "a.csv")
    aspects = ["객실", "wifi", "ılık su", "цена"]
    labels = match_aspects(read_labels(tmp_path / "a.csv"), aspects)
    assert labels["aspect"].tolist() == aspects
    assert labels["sentiment"].tolist() == ["negative", "positive", "neutral", "negative"]


def test_an_id_that_a_spreadsheet_damaged_is_found_by_its_text(tmp_path):
    table = pd.DataFrame({"review_id": [7], "text": "The soup was hot.", "aspect": "food", "sentiment": "positive"})
    table.to_excel(tmp_path / "labels.xlsx", index=False)
    assert taken_in(tmp_path / "labels.xlsx") == ["007,food,positive,,,"]


@pytest.mark.parametrize(
    ("name", "content", "rows"),
    [
        ("a.xml", SEMEVAL, ["007,food,positive,4,8,", "007,price,negative,,,", "008,,,,,"]),
        ("a.json", SENTIHOOD, ["007,food,positive,4,8,"]),
    ],
)
def test_the_files_of_semeval_and_sentihood_are_labels(tmp_path, name, content, rows):
    (tmp_path / name).write_text(content)
    assert taken_in(tmp_path / name) == rows


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("007,food,great,,", "the sentiment is `great`"),
        (",food,positive,,", "no review_id"),
        ("009,food,positive,,", "no usable review has the id `009`"),
        ("007,fod,positive,,", "`fod` is not an aspect"),
        ("007,food,neutral,9,2", "not a span"),
        ("007,food,neutral,9,200", "past the end"),
        ("007,food,neutral,1,2,3", "more cells"),
    ],
)
def test_a_bad_label_is_named_by_its_row(tmp_path, row, message):
    (tmp_path / "labels.csv").write_text(f"review_id,aspect,sentiment,start,end\n008,,,,\n{row}\n008,,,,\n")
    with pytest.raises(InputError, match=f"row 3.*{message}"):
        taken_in(tmp_path / "labels.csv")


def test_an_empty_file_is_told_which_columns_it_needs(tmp_path):
    (tmp_path / "labels.csv").touch()
    with pytest.raises(InputError, match="Labels need review_id"):
        read_labels(tmp_path / "labels.csv")
