import csv
import datetime as dt
import gzip
import io
import json
import zipfile

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whystars.core.errors import InputError
from whystars.reading import encoding as decoding
from whystars.reading import json_files, limits
from whystars.reading.api import inspect_file, list_files


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(sheets, **options):
    buffer = io.BytesIO()
    with pd.ExcelWriter(buffer) as writer:
        for name, frame in sheets.items():
            frame.to_excel(writer, sheet_name=name, index=False, **options)
    return buffer.getvalue()


def as_json(frame, **options):
    return frame.to_json(date_format="iso", **options).encode()


FORMS = {
    "csv": lambda frame: frame.to_csv(index=False).encode(),
    "csv with an index": lambda frame: frame.to_csv().encode(),
    "semicolons": lambda frame: frame.to_csv(index=False, sep=";", decimal=",").encode("utf-8-sig"),
    "tabs in UTF-16": lambda frame: frame.to_csv(index=False, sep="\t").encode("utf-16"),
    "quoted pipes": lambda frame: frame.to_csv(index=False, sep="|", quoting=csv.QUOTE_ALL).encode(),
    "CRLF": lambda frame: frame.to_csv(index=False).replace("\n", "\r\n").encode(),
    "CR": lambda frame: frame.to_csv(index=False).replace("\n", "\r").encode(),
    "title rows": lambda frame: f"Reviews\nExported,2024-01-01\n\n{frame.to_csv(index=False)},,,,\n\n".encode(),
    "loud headers": lambda frame: frame.rename(columns=lambda name: f" {name.upper()} ").to_csv(index=False).encode(),
    "gzip": lambda frame: gzip.compress(frame.to_csv(index=False).encode()),
    "zip": lambda frame: zipped({"a/r.csv": frame.to_csv(), "__MACOSX/._r.csv": b"\0", "README.txt": "Hello"}),
    "excel": lambda frame: workbook({"Notes": pd.DataFrame({"by": ["us"]}), "Data": frame}, startrow=2, startcol=1),
    "json": lambda frame: as_json(frame, orient="records", indent=1),
    "wrapped json": lambda frame: b'{"tags": ["x"], "data": {"items": %s}}' % as_json(frame, orient="records"),
    "json by column": as_json,
    "json by row": lambda frame: as_json(frame, orient="index"),
    "split json": lambda frame: as_json(frame, orient="split"),
    "gzipped json lines": lambda frame: gzip.compress(as_json(frame, orient="records", lines=True)),
    "zipped parquet": lambda frame: zipped({"r.parquet": frame.to_parquet()}),
}
AWKWARD = st.lists(st.sampled_from([*",;|\t\n\"' \\{[", "é", "’", "😍", "<br>", "soup", "4,0"]), max_size=8)
ROWS = st.lists(
    st.tuples(
        AWKWARD.map(lambda pieces: f"The room {''.join(pieces)} was very good"),
        st.sampled_from([1.0, 2.5, 4.0, 5.0, None]),
        st.dates(dt.date(1995, 1, 1), dt.date(2030, 1, 1)).map(pd.Timestamp),
        st.sampled_from(["North", "Café Sud", "007"]),
    ),
    min_size=2,
    max_size=8,
)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.slow
@settings(max_examples=8, deadline=None, derandomize=True, database=None)
@given(rows=ROWS)
def test_a_table_reads_back_the_same_from_every_form(form, rows, read, tmp_path_factory):
    frame = pd.DataFrame(rows, columns=["text", "rating", "date", "group"]).astype({"rating": float})
    frame.insert(0, "review_id", [f"{number:03}" for number in range(len(frame))])
    path = tmp_path_factory.mktemp("forms") / "reviews"
    path.write_bytes(FORMS[form](frame))
    pd.testing.assert_frame_equal(read(path), frame.assign(language="en"), check_dtype=False)


def test_a_european_export_equals_the_clean_file(save, read):
    clean = save('Comment,Score\n"Good soup,\nrude waiter.",4.0\nToo loud,1.5\n', "clean.csv")
    messy = save('\ufeffComment;Score\r\n"Good soup,\nrude waiter.";4,0\r\nToo loud;1,5\r\n', "messy.csv")
    pd.testing.assert_frame_equal(read(messy), read(clean))
    assert read(messy).rating.tolist() == [4, 1.5]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("odd", ["The crème brûlée was good", "It wasn’t worth £20", "It’s “fine”s and good"])
def test_one_odd_letter_in_a_file_is_decoded(encoding, odd, save, read, reviews):
    frame = reviews(200)
    frame.loc[150, "text"] = odd
    assert read(save(frame.to_csv(index=False).encode(encoding))).text[150] == odd


@pytest.mark.parametrize("options", [{}, {"encoding": "utf-8"}])
@pytest.mark.parametrize("stray", [b"\xe9", b"\x9d", b"\xf0\x9f\x98"])
def test_one_bad_byte_damages_one_character(stray, options, save, read):
    path = save("text\nI can’t recommend it\n".encode() + b"The caf" + stray + b" was good\n")
    assert read(path, **options).text.tolist() == ["I can’t recommend it", "The caf\ufffd was good"]
    assert "damaged in the file, shown as \ufffd: 1" in inspect_file(path).describe()


def test_the_encoding_shows_far_down_a_file(save, read, reviews, monkeypatch):
    monkeypatch.setattr(decoding, "SAMPLE_BYTES", 100)
    content = reviews(30).to_csv(index=False) + "I can’t recommend it,1\n"
    assert read(save(content.encode("cp1252"))).text[30] == "I can’t recommend it"


def test_garbled_utf8_stays_as_it_is(save, read):
    texts = ["It wasnâ€™t good ðŸ˜€ðŸ˜€", "The best 😍😍😍😍😍 ★★★★★ ♥♥♥"]
    assert read(save("text\n" + "\n".join(texts))).text.tolist() == texts


def test_an_encoding_can_be_named(save, read):
    path = save("text\nThe Łódź branch was good\n".encode("cp1250"))
    assert read(path, encoding="cp1250").text[0] == "The Łódź branch was good"
    with pytest.raises(InputError, match="--encoding"):
        read(path, encoding="utf-8")


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("review\nGood soup, rude waiter\nBad bed, good view\n", ["Good soup, rude waiter", "Bad bed, good view"]),
        ("The soup was very good.\nThe bed was too hard.\n", ["The soup was very good.", "The bed was too hard."]),
        ("The soup was good,5\nThe bed was hard,1\n", ["The soup was good", "The bed was hard"]),
        ('text\trating\n"Fresh" fish\t1\n"Never again\t1\nGood\t5\n', ['"Fresh" fish', '"Never again', "Good"]),
        ('text,rating\n"The \\"best\\", they say",1\nGood,5\n', ['The "best", they say', "Good"]),
        ('rating, text\n1, "Cold, and late"\n5, Good\n', ["Cold, and late", "Good"]),
        ("rating,text\n1,  Cold \n5,Good\n", ["  Cold ", "Good"]),
        ("sep=;\ntext;rating\nCold;1\ntext;rating\nGood;5\n", ["Cold", "Good"]),
        ('text,rating\n"Cold\r\nsoup",1\nGood,5\n', ["Cold\r\nsoup", "Good"]),
        ('["Cold soup", "Good view"]', ["Cold soup", "Good view"]),
        ('[null, {"text": "Good", "id": 123456789012345678901234}]', ["Good"]),
        ('{"text": ["Cold", "Good"], "stars": [1, 5]}', ["Cold", "Good"]),
        ('{"text": "Cold soup", "stars": 1, "tags": ["a"]}', ["Cold soup"]),
        ('{"review": {"text": "Cut \\ud83d"}}\n{"review": {"text": "Good"}}\n', ["Cut ?", "Good"]),
    ],
)
def test_files_as_people_type_them(content, texts, save, read):
    assert read(save(content)).text.tolist() == texts


def test_nan_in_json_is_a_missing_value_wherever_a_chunk_ends(save, read, monkeypatch):
    monkeypatch.setattr(json_files, "CHUNK_CHARACTERS", 7)
    rows = [{"text": f'Good "price": NaN {"o" * number}', "rating": float("nan")} for number in range(9)]
    found = read(save(json.dumps(rows)))
    assert found.text.tolist() == [row["text"] for row in rows]
    assert found.rating.isna().all()


@pytest.mark.parametrize(
    "content",
    [
        "text,rating\nGood,5\nCold, and late,1\nBad,2\n",
        '{"text": "Good"}\n{"text": "Bad"}\n{"text": "Cut sho',
        '// exported\n{"text": "Good"}\n{"text": "Bad"}\n',
    ],
)
def test_a_malformed_row_is_counted(content, save):
    found = inspect_file(save(content))
    assert (found.rows, found.usable, found.skipped) == (3, 2, {"malformed": 1})


def test_a_key_that_first_appears_in_a_later_part_is_kept(save, read, monkeypatch):
    monkeypatch.setattr(limits, "PART_ROWS", 2)
    rows = [{"text": "Good"}, {"text": "Bad"}, {"text": "Fine", "stars": 3, "style": {"size": 7}}]
    found = read(save("\n".join(map(json.dumps, rows))))
    assert found.loc[2, ["rating", "style.size"]].tolist() == [3, 7]


def test_tables_in_one_archive_are_joined(save, read, reviews):
    path = save(zipped({"1.csv": reviews(3).to_csv(index=False), "2.csv": reviews(2, 3).to_csv(index=False)}))
    assert read(path).text.tolist() == reviews(5).text.tolist()


def test_sheets_that_are_equally_likely_need_a_flag(save, read, reviews):
    path = save(workbook({"May": reviews(5), "June": reviews(4, 5)}))
    with pytest.raises(InputError, match=r"May, June.*--sheet"):
        read(path)
    assert len(read(path, sheet="june")) == 4


BAD_FILES = {
    "empty": (b"", "0 reviews"),
    "picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9, "It is not CSV"),
    "web page": (b"<!DOCTYPE html><p>Please sign in, and try again</p>", "It is not CSV"),
    "cut gzip": (gzip.compress(b"text\n" + b"Good soup\n" * 99)[:-12], "damaged"),
    "cut zip": (zipped({"a.csv": "text\nGood"})[:-12], "damaged"),
    "cut parquet": (b"PAR1 and no more", "damaged"),
    "locked workbook": (b"\xd0\xcf\x11\xe0" + bytes(600), "workbook"),
    "cut json": (b'[{"text": "Good"}, {"te', "not valid JSON"),
    "unlike lists": (b'{"a": [{"text": "Good soup"}], "b": [{"body": "Poor bed"}]}', "several lists"),
    "open quote": (b'text,rating\nGood,5\n"Cold,1\nBad,2\n', "line 3"),
    "unlike tables": (zipped({"a.csv": "text,x\nGood,1", "b.csv": "shop,town\nA,B"}), "different columns"),
    "deep json": (b"[" * 100_000, "nested deeper"),
    "deep json lines": (b'{"text": "Good"}\n' + b'{"a":' * 5000 + b"1" + b"}" * 5000, "nested deeper"),
    "deep archive": (gzip.compress(gzip.compress(gzip.compress(b"text\nGood"))), "deep"),
    "wide": (",".join(f"c{number}" for number in range(3000)).encode(), "2,000 columns"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_refused_by_name_and_cause(case, save):
    content, cause = BAD_FILES[case]
    with pytest.raises(InputError, match=f"^reviews.csv: .*{cause}"):
        inspect_file(save(content))


@pytest.mark.parametrize("pack", [gzip.compress, lambda content: zipped({"a.csv": content})])
def test_an_archive_may_expand_only_so_far(pack, save, monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_ALLOWANCE", 100_000)
    with pytest.raises(InputError, match="unpacks to more than"):
        inspect_file(save(pack(b"text\n" + b"Good\n" * 500_000)))


@pytest.mark.parametrize("form", ["csv", "json"])
def test_a_long_review_is_read_whole_up_to_the_limit(form, save, read):
    text = "The bed was soft. " * 50_000 + "The shower was filthy."
    assert read(save(FORMS[form](pd.DataFrame({"text": [text]})))).text[0] == text
    with pytest.raises(InputError, match="5,000,000 characters"):
        read(save(FORMS[form](pd.DataFrame({"text": [text * 6]}))))


def test_folders_are_listed_without_hidden_and_lock_files(tmp_path):
    for name in ["b.csv", "may/a.csv", ".DS_Store", "~$b.xlsx", ".~lock.b.csv#", ".git/config"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert list_files([tmp_path, tmp_path / "b.csv"]) == [tmp_path / "b.csv", tmp_path / "may/a.csv"]
    with pytest.raises(InputError, match="does not exist"):
        list_files([tmp_path / "c.csv"])
