import pytest

from whystars.aspects.listing import read_aspects, write_aspects
from whystars.core.errors import InputError


def read(tmp_path, content):
    (tmp_path / "aspects.yaml").write_bytes(content)
    return read_aspects(tmp_path / "aspects.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_reads_the_same_however_it_is_typed_and_saved(tmp_path, encoding):
    text = "café: [latte, flat white]\r\nno: off, 007\r\nparking:\r\nwifi:\r\n  - signal\r\n"
    expected = {"café": ["latte", "flat white"], "no": ["off", "007"], "parking": ["parking"], "wifi": ["signal"]}
    assert read(tmp_path, text.encode(encoding)) == expected
    write_aspects(tmp_path / "again.yaml", expected)
    assert read_aspects(tmp_path / "again.yaml") == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"food: [a]\nFood: [b]", "line 2.*listed twice"),
        (b"- food", "must map"),
        (b"food: {a: b}", "line 1"),
        (b"food: [a", "not valid YAML"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)
