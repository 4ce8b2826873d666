"""What may leave the machine, what may be stored, and what the model may put on a page."""

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whystars.core.errors import InputError
from whystars.llm.consultation import announcement
from whystars.llm.excerpts import Excerpts
from whystars.llm.masking import mask
from whystars.llm.settings import LlmSettings
from whystars.llm.wording import as_description, as_name
from whystars.runner.params import ParamsFile

SECRETS = [
    "jo.o'neil+x@mail.example.com",
    "jo [at] example [dot] org",
    "jo&#64;example.org",
    "+44 (0)20 7946 0958",
    "(555) 010-9999",
    "010-1234-5678",
    "06.12.34.56.78",
    "０３－１２３４－５６７８",
    "4111 1111 1111 1111",
    "4111111111111111",
]


@pytest.mark.parametrize("secret", SECRETS)
def test_addresses_and_numbers_are_masked(secret):
    assert mask(f"Reach me: {secret}, please.") in ("Reach me: [email], please.", "Reach me: [number], please.")


def test_the_rest_stays():
    text = "On 2024-03-05 and 5.3.2024 we paid $1,299.50 for room 204 @ 7.30, 10/10."
    assert mask(text) == text
    assert mask("連絡はjo@example.jpまで") == "連絡は[email]まで"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(SECRETS), st.integers(1, 40))
def test_no_cut_of_a_passage_lets_a_piece_through(secret, cut):
    text = f"Ask {secret} at all"
    passages = pd.DataFrame({"review_id": "r", "start": [0, min(cut, len(text))], "end": [cut, len(text)]})
    for shown in Excerpts(pd.Series({"r": text})).in_context(passages):
        assert set("".join(shown.values()).replace("[email]", "").replace("[number]", "")) <= set("Ask at all")


@pytest.mark.parametrize(
    "url", ["http://me:{}@127.0.0.1/v1", "http://127.0.0.1/v1?api-key={}", "http://127.0.0.1/{}/v1", "{}"]
)
def test_a_key_in_the_address_is_refused_without_repeating_it(url, key):
    with pytest.raises(InputError, match="OPENAI_API_KEY") as caught:
        ParamsFile().assign({"llm.url": url.format(key)})
    assert key not in str(caught.value)


def test_an_address_needs_a_scheme_and_a_model():
    with pytest.raises(InputError, match="address of a server"):
        LlmSettings(url="localhost:11434")
    with pytest.raises(InputError, match="--llm-model"):
        LlmSettings(url="http://localhost:11434").check_complete()


def test_plain_http_to_another_machine_is_called_unencrypted():
    told = [
        announcement(LlmSettings(url=url)) for url in ("http://llm.example", "https://llm.example", "http://[::1]:1")
    ]
    assert ["unencrypted" in text for text in told] == [True, False, False]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.integers(0, 3000), st.integers(0, 2000), st.booleans(), st.booleans(), st.booleans())
def test_the_jobs_share_no_more_than_the_budget(budget, passages, names, teach, second_opinion):
    jobs = {"names": names, "teach": teach, "second_opinion": second_opinion}
    llm = LlmSettings(url="http://localhost", budget=budget, passages=passages, **jobs)
    shares = llm.shares()
    calls = list(map(llm.calls_for, vars(shares).values()))
    assert sum(calls) <= budget
    assert all(own >= planned for own, planned in zip(calls, vars(shares).values(), strict=True))
    assert names or shares.aspect_names == shares.issue_names == 0
    assert teach or shares.passages == shares.issue_passages == 0
    assert second_opinion or shares.second_opinion == 0


def test_a_name_is_a_few_plain_words():
    passages = ["No 5G here."]
    for good in ("Wi-Fi & 5G", "배달 지연", "खाना ठंडा", "Qualité de l’eau"):
        assert as_name(f" {good}. ", passages) == good
    for bad in ("", "<b>cold</b>", "=SUM(A1)", "see example.com", "80 complaints", "a b c d e f g h", "x\u202ey", "5"):
        assert as_name(bad, passages) is None


def test_a_description_holds_no_figure_quote_or_link():
    passages = ["The soup came cold and the bread came much later still."]
    assert as_description("Food that arrives cold,\ne.g. soup.", passages) == "Food that arrives cold, e.g. soup."
    for bad in ("Said by 12 guests.", 'They say "cold".', f"Such as {passages[0]}", "See example.com", "long " * 50):
        assert as_description(bad, passages) is None
