import re
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pandas as pd
import pytest

from whystars.report.page import render
from whystars.report.sections import groups, trends
from whystars.report.standouts import find_standouts
from whystars.report.wording import percent


class Page(HTMLParser):
    """The elements of a page, and the words of each section."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._texts, self._section = [], {}, None
        self.feed(html)
        self.sections = {name: " ".join("".join(text).split()) for name, text in self._texts.items() if name}
        self.text = " ".join(self.sections.values())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if tag in ("section", "script"):
            self._section = dict(attributes).get("id")

    def handle_data(self, data):
        self._texts.setdefault(self._section, []).append(data)


def test_the_first_screen_gives_the_planted_answer(plain_page, planted):
    overview, mentions = Page(plain_page).sections["overview"], planted[1]
    service = mentions[mentions.aspect == "service"]

    assert overview.startswith("Fix service first")
    assert f"{(service.sentiment == 'negative').sum()} of its {len(service)} reviews are negative" in overview
    assert re.search("Many complain about parking .* no clear effect", overview)
    assert re.search(r"North: \d+ of its 134 reviews \(\d+%\) complain about food", overview)


def test_the_page_states_its_limits(plain_page):
    page = Page(plain_page)

    assert page.text.count("not experiments") == 1
    assert "Accuracy on these reviews has not been measured" in page.sections["trust"]
    assert re.search(r"Skipped, with no text average rating 1.50 ?7 2%", page.sections["trust"])
    assert "Thin evidence" not in page.text
    assert "someone" not in plain_page


def test_links_stay_inside_the_page_and_ids_are_unique(plain_page):
    attributes = [attributes for _, attributes in Page(plain_page).elements]
    ids = [found["id"] for found in attributes if "id" in found]
    targets = {found[name] for found in attributes for name in ("href", "src", "xlink:href") if name in found}

    assert len(ids) == len(set(ids))
    assert targets - {"data:,"} <= {f"#{name}" for name in ids}
    assert not re.search(r"https?:|@import|url\((?!#)", plain_page)


def test_markup_in_the_users_text_stays_text(markup_page, markup):
    page = Page(markup_page)
    tags = [tag for tag, _ in page.elements]

    assert "img" not in tags
    assert tags.count("script") == 1
    assert tags.count("svg") == markup_page.count("</svg>")
    assert not any(name.startswith("on") for _, attributes in page.elements for name in attributes)
    assert len(page.sections) == 9
    assert all(markup in text for text in page.sections.values())


def test_dollar_signs_in_a_chart_are_not_mathematics(make_results):
    page = render(make_results(100, names=("$5 or $x_{", "food", "parking"), date=pd.NaT))

    assert ">$5 or $x_{</text>" in page


def test_text_alone_makes_a_page(make_results):
    page = Page(render(make_results(rating=np.nan, date=pd.NaT, group=None)))

    assert list(page.sections) == ["overview", "issues", "aspects", "quotes", "trust"]
    assert page.sections["overview"].startswith("The most common complaint is parking")
    assert not re.search(r"\b(nan|NaN|NaT|None|stars)\b", page.text)


def test_one_rating_for_all_claims_no_driver(make_results):
    page = Page(render(make_results(rating=5, date=pd.NaT)))

    assert "Drivers cannot be estimated" in page.sections["drivers"]
    assert "Fix" not in page.sections["overview"]


def test_a_few_reviews_look_thin(make_results):
    page = Page(render(make_results(20)))

    assert page.sections["overview"].startswith("Thin evidence")
    assert page.sections["aspects"].count("few reviews") == 3
    assert not re.search(r"\b(nan|NaN|NaT|None)\b", page.text)


def test_reviews_that_mention_nothing_make_a_page(make_results):
    results = make_results(40, rating=np.nan, date=pd.NaT)
    silent = results.tables["aspects"].assign(reviews=0, positive=0, neutral=0, negative=0)
    tables = {**results.tables, "aspects": silent, "groups": results.tables["groups"][:0]}
    page = Page(render(replace(results, tables=tables, quotes=results.quotes[:0])))

    assert "No aspect draws more than a stray complaint" in page.sections["overview"]
    assert "quotes" not in page.sections


def test_many_groups_get_a_table_and_no_heat_map(crowded_page):
    assert len(set(re.findall(r"Shop \d+", Page(crowded_page).sections["groups"]))) == 900
    assert "Aspects by group" not in crowded_page
    assert len(crowded_page.encode()) < 2_000_000


def test_a_group_with_one_bad_review_is_not_ranked_or_coloured(make_results, planted):
    reviews = planted[0]
    reviews = reviews.assign(group=["Lone", *reviews.group[1:]], rating=[1, *reviews.rating[1:]])
    section = groups.build(make_results(group=reviews.group, rating=reviews.rating))

    assert section["rows"][-1]["group"] == "Lone"
    assert pd.isna(section["rows"][-1]["rank"])
    assert not any(row["cells"][-1] and row["cells"][-1]["known"] for row in section["heat_map"])


def test_only_a_real_excess_of_complaints_stands_out():
    totals = pd.DataFrame({"group": list("abcd"), "reviews": [200, 200, 200, 2]})
    cells = pd.DataFrame({"group": list("abcd"), "aspect": "noise", "negative": [60, 10, 9, 1]})

    found = find_standouts(cells, totals)

    assert found[["group", "negative", "total"]].to_numpy().tolist() == [["a", 60, 200]]
    assert found.elsewhere.item() == pytest.approx(20 / 402)


def test_a_month_without_reviews_is_a_gap_and_a_stray_date_is_left_out(make_results, planted):
    dates = planted[0].date.mask(planted[0].date.dt.month == 3, pd.Timestamp("2025-04-01"))
    section = trends.build(make_results(date=[pd.Timestamp("1970-01-01"), *dates[1:]]))

    assert [period["label"] for period in section["periods"]] == [f"2025-{month:02}" for month in range(1, 11)]
    assert pd.isna(section["periods"][2]["rating"])
    assert section["outside"] == 1


@pytest.mark.parametrize(
    ("part", "whole", "written"), [(1, 500, "<1%"), (499, 500, ">99%"), (0, 5, "0%"), (5, 5, "100%"), (0, 0, "–")]
)
def test_a_share_never_rounds_to_none_or_all(part, whole, written):
    assert percent(part, whole) == written


def test_the_first_screen_names_specific_problems_with_their_counts(make_results):
    results = make_results()
    first_screen = render(results).partition('<section id="issues"')[0]
    largest = results.problems.iloc[0]
    assert (largest.issue, largest.kind) == ("dreadful thing 2", "fault")
    assert f"<bdi>dreadful thing 2</bdi></a>: {largest.reviews} reviews" in first_screen
    assert '<a href="#watch">' in first_screen


def test_a_focus_gives_that_groups_findings_quotes_and_gaps(make_results):
    results = make_results(focus="North")
    page = render(results)
    assert set(results.quotes.group) == set(results.examples.group) == {"North"}
    assert "<b>134 reviews</b>" in page
    assert "pooled over" not in page
    assert page.count('aria-label="clearly more"') == 2
    assert "<bdi>dreadful thing 1</bdi></a>:" in page.partition("<h3>Against its peers</h3>")[2][:200]


def test_measured_accuracy_is_stated(make_results):
    results, figure = make_results(), {"value": 0.77, "low": 0.7, "high": 0.83}
    accuracy = {"bert-pair": dict.fromkeys(["aspect_f1", "pair_f1", "sentiment_accuracy"], figure)}
    results.summaries["select"].update(method="bert-pair", held_out=150, accuracy=accuracy)
    page = render(results)
    assert "measured on 150 labelled reviews" in page
    assert "77% <small>70% to 83%</small>" in page
