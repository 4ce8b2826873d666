import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whystars.core.errors import InputError, WhystarsError
from whystars.languages import extras, get_language, glossed
from whystars.languages.lists import languages_of_lists
from whystars.text.passages import split_passages
from whystars.text.scan import sentiment_words
from whystars.text.settings import TokenizeSettings
from whystars.text.tokenizer import Tokenizer, as_reviews

# Model-written. A review, its passages, and a token of each.
REVIEWS = {
    "ko": ("방은 깨끗했지만 직원이 불친절했어요 조식은 맛있었어요", ["방은 깨끗했지만", "직원이 불친절했어요", "조식은 맛있었어요"], "방 직원 조식"),
    "ja": ("部屋はきれいでしたが、お風呂が狭かったです。朝食は最高！", ["部屋はきれいでしたが", "お風呂が狭かったです。", "朝食は最高！"], "部屋 風呂 朝食"),
    "zh": ("房间很干净，但是服务很差。早餐很好吃", ["房间很干净", "但是服务很差。", "早餐很好吃"], "房间 服务 早餐"),
    "es": ("Las camas eran cómodas, pero los baños estaban sucios.", ["Las camas eran cómodas", "pero los baños estaban sucios."], "cama baño"),
    "pt": ("Os quartos eram limpos, mas os preços são altos.", ["Os quartos eram limpos", "mas os preços são altos."], "quarto preço"),
    "fr": ("L'hôtel est propre, mais les chambres sont bruyantes.", ["L'hôtel est propre", "mais les chambres sont bruyantes."], "hôtel chambre"),
    "de": ("Die Betten sind aber z.B. weich und das Bad war schmutzig.", ["Die Betten sind aber z.B. weich", "und das Bad war schmutzig."], "bett bad"),
    "nl": ("De kamers waren schoon, maar de bedden zijn hard.", ["De kamers waren schoon", "maar de bedden zijn hard."], "kamer bed"),
    "ru": ("Номера чистые, персонал вежливый. Лифт не работает", ["Номера чистые", "персонал вежливый.", "Лифт не работает"], "номер персонал лифт"),
    "tr": ("Odalar temizdi ama İnternet çalışmıyor.", ["Odalar temizdi", "ama İnternet çalışmıyor."], "oda internet"),
    "hi": ("कमरा साफ़ था। सेवा ख़राब थी", ["कमरा साफ़ था।", "सेवा ख़राब थी"], "कमरा सेवा"),
    "th": ("ห้องสะอาดมาก พนักงานบริการดี", ["ห้องสะอาดมาก", "พนักงานบริการดี"], "ห้อง พนักงาน"),
    "ko-general": ("방이 깨끗해요. 직원이 친절해요", ["방이 깨끗해요.", "직원이 친절해요"], "방이 직원이"),
}  # fmt: skip


def passages_of(text, code):
    return Tokenizer(get_language(code)).passages(as_reviews([text]))


@pytest.mark.parametrize("code", REVIEWS)
def test_a_review_is_cut_into_its_statements_and_their_words(code):
    text, expected, things = REVIEWS[code]
    passages = passages_of(text, code)
    assert passages["text"].tolist() == expected
    assert [text[start:end] for start, end in zip(passages["start"], passages["end"], strict=True)] == expected
    assert all(thing in tokens for thing, tokens in zip(things.split(), passages["tokens"], strict=True))


def test_a_mixture_reads_each_script_with_its_own_tools():
    text = "😀 Die Betten waren hart. 직원이 친절해요 The towels weren't clean. 駐車場が狭い。"
    passages = passages_of(text, "de+ko+ja")
    assert [tokens[0] for tokens in passages["tokens"]] == ["bett", "직원", "towel", "駐車場"]
    spans = zip(passages["token_starts"], passages["token_ends"], strict=True)
    assert [text[starts[0] : ends[0]] for starts, ends in spans] == ["Betten", "직원", "towels", "駐車場"]


@pytest.mark.parametrize(
    ("code", "text", "denied"),
    [
        ("ko", "방이 깨끗하지 않아요", "깨끗하다"),
        ("ja", "朝食がおいしくない", "美味しい"),
        ("de", "Die Heizung funktioniert nicht", "funktioniert"),
        ("tr", "Kargo gelmedi", "gelmedi"),
        ("es", "La ducha no funciona", "funciona"),
    ],
)
def test_a_denial_reaches_its_word_on_either_side(code, text, denied):
    assert [name for name in sentiment_words([text], get_language(code)).names if "_" in name] == [f"not_{denied}"]


def test_a_space_parts_clauses_where_words_have_none_but_not_a_lone_adjective_from_its_noun():
    assert passages_of("画面が明るい 電池が弱い", "ja")["text"].tolist() == ["画面が明るい", "電池が弱い"]
    assert passages_of("明るい 画面、弱い 電池", "ja")["text"].tolist() == ["明るい 画面", "弱い 電池"]


@pytest.mark.parametrize(
    ("code", "verdicts"),
    [
        ("ko", ["넓은 화면", "약한 배터리"]),
        ("zh", ["干净的屏幕", "糟糕的电池"]),
        ("de", ["Gutes Bild", "schlechter Ton"]),
    ],
)
def test_verdicts_without_a_verb_are_parted(code, verdicts):
    assert passages_of(", ".join(verdicts), code)["text"].tolist() == verdicts


def test_a_long_text_without_spaces_or_stops_is_read_to_its_end():
    passages = passages_of("部屋の窓の外の景色" * 3000 + "シャワー", "ja")
    assert passages["tokens"].list.len().max() <= TokenizeSettings.longest_passage
    assert passages["text"].iloc[-1].endswith("シャワー")


PIECES = [
    "방이",
    "좋은데",
    "않아요",
    "ㅠㅠ",
    "部屋",
    "は",
    "お",
    "ですが",
    "ない",
    "不",
    "ห้อง",
    "कमरा",
    "aber",
    "l'",
    "İ",
    "ß",
]
PIECES += [
    "wasn’t",
    "😍",
    "𠮷",
    "。",
    "、",
    "，",
    ".",
    ",",
    "-",
    "\n",
    " ",
    " ",
    "\u3000",
    "&amp;",
    "½",
    "１",
    "ー",
    "\u0301",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join), st.sampled_from(["de+ko+ja", "zh+tr", "th"]))
def test_passages_are_in_order_and_hold_their_words(text, code):
    passages = split_passages([text], get_language(code))
    words = passages.words
    edges = [edge for span in zip(passages.start, passages.end, strict=True) for edge in span]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
    assert (words.start >= passages.start[words.row]).all()
    assert (words.end <= passages.end[words.row]).all()
    assert list(zip(words.map(str, object), words.start, words.end, strict=True)) == get_language(code).find_words(text)


def test_a_gloss_gives_a_word_its_stem_and_classes():
    spanish = glossed(get_language("es"), {"sucio": "dirty", "amigo": "friend"})
    assert spanish.stem("sucias") == "dirty"
    assert spanish.polarities()["sucio"] < 0
    assert spanish.is_adjective("sucias")
    assert not spanish.is_noun("sucio")
    assert "amigo" in spanish.filler


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ([["room", "bed"], ["staff", "front desk"]], []),
        ([["room"], ["Frühstück", "Kaffee", "Brötchen"]], ["de"]),
        ([["직원", "친절"], ["habitación", "ducha", "almohada"]], ["ko", "es"]),
        ([["zorblax"], ["restaurnt"], ["cappuccino", "macchiato"]], []),
    ],
)
def test_the_language_of_seed_words_is_found_and_a_brand_or_slip_has_none(entries, expected):
    assert languages_of_lists(entries, ["en"], {"zorblax", "cappuccino", "macchiato"}.__contains__) == expected


def test_without_its_extra_a_language_is_learned_on_the_general_path_and_other_models_name_it(monkeypatch):
    monkeypatch.setitem(extras.EXTRAS, "fi", ("finnish", ["not_installed"]))
    assert extras.mixture_code(["fi", "de"]) == "fi-general+de"
    assert get_language("fi-general+de").codes == ["fi", "de"]
    with pytest.raises(WhystarsError, match=r"whystars\[finnish\]"):
        get_language("fi")


def test_a_code_that_is_none_is_refused():
    with pytest.raises(InputError, match="no language's code"):
        get_language("German")
