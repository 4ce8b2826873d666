import json
import re
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pandas as pd
import pytest

from whystars.report.gathering import gather
from whystars.report.page import render
from whystars.report.sections import changes, groups, trends
from whystars.report.settings import PageLimits
from whystars.report.wording import percent, period_label
from whystars.summary.view import View


class Page(HTMLParser):
    """The elements of a page, and the words of each section."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._texts, self._section = [], {}, None
        self.feed(html)
        self.sections = {name: " ".join("".join(text).split()) for name, text in self._texts.items() if name}
        self.names = [found["id"] for tag, found in self.elements if tag == "section" and found["id"] != "view"]
        self.text = " ".join(self.sections[name] for name in self.names)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if tag in ("section", "script"):
            self._section = dict(attributes).get("id")

    def handle_data(self, data):
        self._texts.setdefault(self._section, []).append(data)


def test_the_first_screen_names_the_problems_where_they_are_what_changed_and_the_requests(plain_page, planted):
    overview, voiced = Page(plain_page).sections["overview"], planted[1].issue.value_counts()

    assert overview.startswith("Fix first: long wait")
    assert re.search(rf"long wait {voiced['long wait']} reviews.*Among them: at the door", overview)
    assert re.search(rf"cold food {voiced['cold food']} reviews, mostly North", overview)
    assert re.search("What changed South: .* From Jul 2025", overview)
    assert "What people ask for vegan dishes 32 reviews" in overview
    assert "vegan" not in overview.partition("What changed")[0]
    assert "On the watch list illness" in overview


def test_a_shift_is_told_in_time_and_between_versions(plain_page):
    changes = Page(plain_page).sections["changes"]

    assert "(53 reviews; 80 before). What moved with it: long wait" in changes
    assert re.search(r"South: the average rating fell from [\d.]+ to [\d.]+ From Jul 2025", changes)
    assert re.search(r"In build 5.10 to 5.13 \(\d+ reviews; \d+ in 5.4 to 5.9", changes)


@pytest.mark.parametrize("group", ["South", None])
@pytest.mark.parametrize("measure", ["rating", "share", "negative_share", "issue_rate"])
def test_a_shifts_chart_shows_its_own_measure(plain_results, planted, measure, group):
    reviews, passages = planted
    shift = plain_results.tables["changes"].head(1).assign(measure=measure, group=group, aspect="service")
    tables = {**plain_results.tables, "changes": shift.assign(issue="long wait")}
    part = replace(plain_results.evidence.held, rows=reviews[["review_id", "text"]].assign(language="en"))
    evidence = gather(View.whole(reviews.assign(has_text=True), (1, 5)), [part], tables, "month", {}, PageLimits())
    october = reviews[(reviews.date.dt.month == 10) & ((reviews.group == group) | (group is None))]
    said = passages[passages.review_id.isin(october.review_id) & (passages.aspect == "service")]
    waits = (said.sentiment == "negative").sum()
    expected = {
        "rating": october.rating.mean(),
        "share": len(said) / len(october),
        "negative_share": waits / len(said),
        "issue_rate": waits / len(october),
    }

    section = changes.build(replace(plain_results, tables=tables, evidence=evidence))

    assert section["charts"][0]["points"][-1]["value"] == pytest.approx(expected[measure], abs=1e-4)


@pytest.mark.slow
def test_reviews_fill_the_room_that_the_findings_leave(plain_results, plain_page):
    most = len(plain_page.encode()) - 20_000

    page = render(plain_results, most_bytes=most)

    assert most - 1000 < len(page.encode()) <= most
    assert 200 < len(json.loads(Page(page).sections["review-data"])["reviews"]) < 400


def test_a_week_goes_by_its_first_day():
    assert period_label(pd.Timestamp("2025-06-23"), "week") == "23 Jun 2025"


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
    views = {"data:,", "#reviews", "#issue", "#group"}
    assert {target.partition("?")[0] for target in targets} - views <= {f"#{name}" for name in ids}
    assert not re.search(r"https?:(?!//www.w3.org/2000/svg)|@import|url\(", plain_page)


@pytest.mark.slow
def test_markup_in_the_users_text_stays_text(markup_page, markup):
    page = Page(markup_page)
    tags = [tag for tag, _ in page.elements]

    assert "img" not in tags
    assert tags.count("script") == 3
    assert tags.count("svg") == markup_page.count("</svg>")
    assert not any(name.startswith("on") for _, attributes in page.elements for name in attributes)
    assert len(page.names) == 9
    assert all(markup in page.sections[name] for name in page.names)


def test_text_alone_makes_a_page(make_results):
    page = Page(render(make_results(60, rating=np.nan, date=pd.NaT, group=None)))

    assert page.names == ["overview", "issues", "aspects", "trust"]
    assert "The commonest problem: broken barrier" in page.sections["overview"]
    assert not re.search(r"\b(nan|NaN|NaT|None|stars)\b", page.text)


@pytest.mark.slow
def test_one_rating_for_all_claims_no_driver(make_results):
    page = Page(render(make_results(60, rating=5, date=pd.NaT)))

    assert "Drivers cannot be estimated" in page.sections["drivers"]
    assert "Fix" not in page.sections["overview"]


@pytest.mark.parametrize("count", [1, pytest.param(20, marks=pytest.mark.slow)])
def test_a_few_reviews_look_thin(make_results, count):
    page = Page(render(make_results(count)))

    assert page.sections["overview"].startswith("Thin evidence")
    assert page.sections["aspects"].count("few reviews") == 3
    assert not re.search(r"\b(nan|NaN|NaT|None)\b", page.text)


def test_reviews_that_say_nothing_make_a_page(make_results):
    page = Page(render(make_results(40, silent=True)))

    assert "Nothing draws more than a stray complaint" in page.sections["overview"]
    assert "issues" not in page.names
    assert not re.search(r"\b(nan|NaN|NaT|None)\b", page.text)


@pytest.mark.slow
def test_many_groups_get_a_table_and_no_heat_map(crowded_page):
    assert len(set(re.findall(r"Shop \d+", Page(crowded_page).sections["groups"]))) == 900
    assert "Aspects by group" not in crowded_page
    assert len(crowded_page.encode()) < 2_000_000


@pytest.mark.slow
def test_a_group_with_one_bad_review_is_not_ranked_or_coloured(make_results, planted):
    reviews = planted[0]
    reviews = reviews.assign(group=["Lone", *reviews.group[1:]], rating=[1, *reviews.rating[1:]])
    section = groups.build(make_results(group=reviews.group, rating=reviews.rating))

    assert section["rows"][-1]["group"] == "Lone"
    assert pd.isna(section["rows"][-1]["rank"])
    assert not any(row["cells"][-1] and row["cells"][-1]["known"] for row in section["heat_map"])


@pytest.mark.slow
def test_a_month_without_reviews_is_a_gap_and_a_stray_date_is_left_out(make_results, planted):
    dates = planted[0].date.mask(planted[0].date.dt.month == 3, pd.Timestamp("2025-04-01"))
    section = trends.build(make_results(date=[pd.Timestamp("1970-01-01"), *dates[1:]]))

    assert [period["label"] for period in section["periods"]] == list(
        pd.date_range("2025", periods=10, freq="MS").strftime("%b %Y")
    )
    assert pd.isna(section["periods"][2]["rating"])
    assert section["outside"] == 1


@pytest.mark.parametrize(
    ("part", "whole", "written"),
    [(1, 500, "0.2%"), (1, 5000, "<0.1%"), (499, 500, ">99%"), (0, 5, "0%"), (5, 5, "100%"), (0, 0, "–")],
)
def test_a_share_never_rounds_to_none_or_all(part, whole, written):
    assert percent(part, whole) == written


@pytest.mark.slow
def test_a_focus_gives_that_groups_findings_quotes_and_gaps(make_results):
    results = make_results(focus="North", date=pd.NaT)
    html = render(results)
    page = Page(html)

    assert {quote.group for issue in results.issues.problems for quote in issue["quotes"]} == {"North"}
    assert "pooled over" not in html
    assert "Against its peers cold food:" in page.sections["overview"]
    assert "of 134 reviews" in page.sections["peers"]


def test_measured_accuracy_is_stated(plain_results):
    figure = {"value": 0.77, "low": 0.7, "high": 0.83}
    accuracy = {"bert-pair": dict.fromkeys(["aspect_f1", "pair_f1", "sentiment_accuracy"], figure)}
    selection = {"method": "bert-pair", "held_out": 150, "notices": []}
    measured = {"select": selection, "evaluate": plain_results.summaries["evaluate"] | {"accuracy": accuracy}}

    page = render(replace(plain_results, summaries=plain_results.summaries | measured))

    assert "measured on 150 labelled reviews" in page
    assert "77% <small>70% to 83%</small>" in page
