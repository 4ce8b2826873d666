import json
from datetime import date

import pandas as pd
import pyarrow as pa
import pytest
from babel.dates import format_date
from pydantic import ValidationError

from whystars.core.errors import InputError
from whystars.languages.names import FIRST_CLASS
from whystars.reading import names
from whystars.reading.api import inspect_file
from whystars.reading.date_values import is_relative, parse_dates
from whystars.reading.rating_values import parse_rating
from whystars.reading.settings import ReadSettings

# Model-written: the headers of name, branch, rating, date and text; a date; a rating; a non-answer; a short review.
EXPORTS = {
    "ko": ("작성자,매장명,별점,작성일,리뷰 내용", "2024년 3월 5일", "5점 만점에 4점", "없음", "최고"),
    "ja": ("投稿者名,店舗名,総合評価,投稿日,口コミ本文", "2024年3月5日(火)", "5つ星のうち4.0", "特になし。", "最高"),
    "zh": ("用户昵称,门店名称,评分,评论时间,评价内容", "2024年03月05日15:20", "4分", "暂无", "不错"),
    "es": ("Usuario,Sucursal,Valoración,Fecha,Opinión", "5 de marzo de 2024", "4 de 5 estrellas", "Ninguno", "Genial"),
    "pt": ("Nome,Loja,Nota,Data da avaliação,Avaliação", "5 de março de 2024", "4 estrelas", "Não sei", "Gostei"),
    "fr": ("Auteur,Magasin,Étoiles,Date de l'avis,Avis", "5 mars 2024", "4 sur 5", "R.A.S.", "Super"),
    "de": ("Kundenname,Filiale,Bewertung,Bewertungsdatum,Bewertungstext", "5. März 2024", "4 von 5", "k.A.", "Top"),
    "nl": ("Klantnaam,Vestiging,Cijfer,Datum,Toelichting", "5 mrt. 2024", "4 sterren", "n.v.t.", "Prima"),
    "ru": ("Автор,Филиал,Оценка,Дата отзыва,Текст отзыва", "5 марта 2024 г.", "4 из 5", "Нет", "Супер"),
    "tr": ("Kullanıcı Adı,Şube,Puan,Yorum Tarihi,Yorumunuz", "5 Mart 2024", "5 üzerinden 4", "Yorum yok", "Harika"),
}
SAID = {
    "ko": "방이 너무 더럽고 직원이 불친절했어요",
    "ja": "部屋がとても汚くて、スタッフの対応も悪かったです。",
    "zh": "房间很脏，前台的服务态度也非常差。",
    "es": "La habitación estaba muy sucia y el personal fue muy grosero con nosotros",
    "pt": "O quarto estava muito sujo e os funcionários não foram simpáticos",
    "fr": "La chambre était très sale et le personnel n'était pas aimable",
    "de": "Das Zimmer war sehr schmutzig und die Mitarbeiter waren unhöflich",
    "nl": "De kamer was erg vies en het personeel was niet vriendelijk tegen ons",
    "ru": "Номер был очень грязный, а сотрудники всё время грубили",
    "tr": "Odamız çok kirliydi ve çalışanlar hiç yardımcı olmadı, açıkçası şaşırdık",
    "th": "ห้องสกปรกมากและพนักงานก็ไม่สุภาพเลย ไม่แนะนำให้มาพักที่นี่",
    "hi": "कमरा बहुत गंदा था और कर्मचारियों का व्यवहार भी अच्छा नहीं था।",
    "ar": "كانت الغرفة متسخة جدا ولم يكن الموظفون لطفاء معنا على الإطلاق",
    "en": "The room was very dirty and the staff were rude",
}


def written(**counts):
    texts = [f"{number} {SAID[code]}" for code, count in counts.items() for number in range(count)]
    return pd.DataFrame({"text": texts})


def sample_summary(workspace, **sample):
    workspace.sample(**sample)
    return json.loads((workspace.paths.sample / "summary.json").read_text())


@pytest.mark.parametrize("code", EXPORTS)
def test_an_export_is_read_with_no_flag(code, read):
    headers, day, rating, non_answer, short = EXPORTS[code]
    texts = [*written(**{code: 10}).text, short, non_answer]
    rows = [(f"user {number}", "AB"[number % 2], rating, day, text) for number, text in enumerate(texts)]
    found = read(pd.DataFrame(rows, columns=headers.split(",")))

    assert found.text.tolist() == texts[:-1]
    assert set(zip(found.language, found.rating, found.date.dt.strftime("%F"), strict=True)) == {
        (code, 4, "2024-03-05")
    }
    assert set(found.group) == {"A", "B"}


@pytest.mark.parametrize("code", ["zh", "th", "hi", "ar"])
def test_a_file_without_a_header_or_latin_letters_loses_no_row(code, save):
    found = inspect_file(
        save("\n".join(text.partition(" ")[2] + str(at) for at, text in written(**{code: 6}).text.items()))
    )
    assert (found.usable, found.language) == (6, code)
    assert any("general path" in notice for notice in found.notices) == (code != "zh")


@pytest.mark.parametrize(
    ("code", "encoding"),
    [("tr", "cp1254"), ("ja", "euc-jp"), ("ar", "cp1256"), ("th", "cp874"), ("ru", "cp1251"), ("pt", "cp1252")],
)
def test_a_national_encoding_is_told(code, encoding, save, read):
    frame = written(**{code: 40})
    assert read(save(frame.to_csv(index=False).encode(encoding))).text.tolist() == frame.text.tolist()


def test_a_long_text_without_spaces_is_one_persons_and_a_short_one_is_not():
    assert inspect_file(pd.DataFrame({"text": [SAID["zh"] * 2, "很好吃"] * 2})).skipped == {"repeat": 1}


@pytest.mark.parametrize(
    "answers",
    [
        "Sehr unzufrieden|Eher unzufrieden|Teils/teils|Eher zufrieden|Sehr zufrieden",
        "매우 불만족|불만족|보통|만족|매우 만족",
        "非常不满意|不满意|一般|满意|非常满意",
        "Péssimo|Ruim|Regular|Bom|Ótimo",
        "Ужасно|Плохо|Нормально|Хорошо|Отлично",
    ],
)
def test_ratings_in_words(answers, read):
    assert read(written(en=5).assign(rating=answers.split("|"))).rating.tolist() == [1, 2, 3, 4, 5]


def test_cells_of_shops_and_stores():
    assert {parse_rating(cell) for cell in ("4,0 von 5 Sternen", "별표 5개 만점에 4개", "4.0 颗星，最多 5 颗星")} == {
        (4, 5)
    }
    days = ["2024年3月5日に日本でレビュー済み", "2024. 3. 5. 오후 3:20", "٢٠٢٤/٠٣/٠٥", "5 مارس 2024", "5 मार्च 2024"]
    assert set(parse_dates(pa.array(days))[:, 0].astype("datetime64[D]").astype(str)) == {"2024-03-05"}
    assert is_relative(pa.array(["3일 전", "2 か月前", "5 лет назад", "há 2 meses", "1 hafta önce"])).all()


def test_every_month_of_every_first_class_language():
    days = [date(2024, month, 5) for month in range(1, 13)]
    for code in FIRST_CLASS:
        cells = [format_date(day, "long", code) for day in days] + [format_date(day, "d MMM y", code) for day in days]
        cells = cells[:12] * 2 if code in ("ko", "ja", "zh") else cells
        assert parse_dates(pa.array(cells))[:, 0].astype("datetime64[D]").tolist() == days * 2, code


def test_pros_and_cons_lean_and_may_name_nothing(read):
    found = read(pd.DataFrame({"Достоинства": [SAID["ru"]], "Недостатки": ["Не обнаружено"]}))
    assert found.text.tolist() == [SAID["ru"]]
    assert [names.leaning_of(header) for header in ("좋았던 점", "아쉬운 점", "Nachteile", "优点")] == [1, -1, -1, 1]


@pytest.mark.parametrize("header", ["data", "Media type", "General notes", "ad name", "Resume", "Pro tips"])
def test_english_headers_are_not_taken_for_foreign_ones(header):
    assert names.spoken(header) == header.lower()


def test_a_mixed_file_keeps_every_row_and_names_its_languages(workspace):
    frame = written(en=30, ko=60, de=20, ar=1)
    workspace.add("1.csv", frame)
    dataset = workspace.ingest()
    assert dataset.reviews(["language"]).language.tolist() == ["en"] * 30 + ["ko"] * 60 + ["de"] * 20 + ["ar"]
    assert "The reviews are in Korean (60), English (30), German (20), Arabic (1)." in dataset.summary["notices"]
    summary = sample_summary(workspace)
    assert (summary["language"], summary["languages"]) == ("ko", ["ko", "en", "de"])


def test_the_sample_is_english_alone_only_if_nothing_else_is_read(workspace):
    workspace.add("1.csv", written(en=200, fr=1))
    assert workspace.ingest().summary["skipped"] == {"other_language": 1}
    assert sample_summary(workspace)["languages"] == ["en"]
    assert workspace.ingest(language="all").summary["skipped"] == {}
    assert sample_summary(workspace)["languages"] == ["en", "fr"]


@pytest.mark.parametrize(
    ("language", "read_as"),
    [
        ("Dutch", {"nl": 40}),
        ("en", {"en": 10}),
        ("Deutsch, ko-KR", {"de": 20, "ko": 10}),
        ("de", {"de": 30, "ko": 10}),
    ],
)
def test_the_flag_overrides_the_detection(language, read_as):
    found = inspect_file(written(de=20, en=10, ko=10), ReadSettings(language=language))
    assert found.languages == read_as
    assert found.usable + found.skipped.get("other_language", 0) == 40


def test_an_unknown_language_is_refused():
    with pytest.raises(ValidationError, match="No language is called Klingonisch"):
        ReadSettings(language="de,Klingonisch")


def test_a_workspace_that_is_kept_english_says_what_takes_new_rows_in(workspace):
    workspace.add("1.csv", written(ko=30))
    with pytest.raises(InputError, match=r"Korean: 30.*whystars refit"):
        workspace.ingest(kept_language="en")


def test_a_users_column_of_languages_keeps_its_name(read):
    found = read(written(de=3).assign(Language="german"))
    assert (found.Language[0], found.language_detected[0]) == ("german", "de")
