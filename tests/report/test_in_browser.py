import re
from dataclasses import replace

import pytest
from browser import PHONE
from playwright.sync_api import expect
from searches import SEARCHES

from whystars.report.page import render

pytestmark = pytest.mark.slow

# Every count on the findings and in each issue's and group's view, with the number of reviews that its link selects.
COUNTS = """() => {
  const views = [...FIGURES.issues.map(issueProfile), ...FIGURES.groups.map(groupProfile)];
  const links = [byId("findings"), document.querySelector("header"), element("div", {}, views)]
    .flatMap((root) => all("a.count", root));
  const shown = (link) => Number(link.textContent.replace(/\\D/g, ""));
  return links.map((link) => [link.hash, shown(link), selectReviews(parseAddress(link.hash).filters).length]);
}"""


@pytest.fixture
def open_page(new_tab, tmp_path):
    def opened(html, address="", **options):
        path = tmp_path / "report.html"
        path.write_text(html, "utf-8")
        return new_tab(path.as_uri() + address, **options)

    return opened


@pytest.fixture
def demo_page(demo_workspace):
    return (demo_workspace / "results/report.html").read_text("utf-8")


def go(page, address):
    page.evaluate("(address) => { location.hash = address; showAddress(); }", address)


def listed_ids(page):
    while page.locator("#more-reviews").is_visible():
        page.click("#more-reviews")
    return [text.removeprefix("id ") for text in page.locator("#review-list .id").all_text_contents()]


@pytest.mark.parametrize("name", ["plain_page", "markup_page", "demo_page"])
def test_each_count_equals_the_reviews_behind_it(open_page, name, request):
    counts = open_page(request.getfixturevalue(name)).page.evaluate(COUNTS)

    assert len(counts) > 100
    assert [count for count in counts if count[1] != count[2]] == []
    asked = {key for address, *_ in counts for key in re.findall(r"[?&](\w+)=", address)}
    assert {"issue", "aspect", "sentiment", "group", "since", "watch", "except"} <= asked
    assert name == "demo_page" or {"subissue", "column", "other"} <= asked


def test_a_count_opens_its_whole_reviews_with_the_passage_marked_and_back_returns(open_page, plain_page, planted):
    reviews, passages = planted
    wanted = passages[passages.issue == "long wait"].merge(reviews, on="review_id", suffixes=("", "_whole"))
    page = open_page(plain_page).page

    page.locator(".ranking a.count").first.click()
    expect(page.locator("#review-count")).to_have_text(f"{len(wanted)} reviews")
    assert sorted(listed_ids(page)) == sorted(wanted.review_id)
    assert set(page.locator("#review-list mark").all_text_contents()) == set(wanted.text)
    assert set(page.locator("#review-list blockquote").all_text_contents()) == set(wanted.text_whole)

    page.select_option("[name=group]", "South")
    assert page.url.endswith("#reviews?issue=long+wait&group=South")
    page.reload()
    assert sorted(listed_ids(page)) == sorted(wanted[wanted.group == "South"].review_id)
    page.go_back()
    expect(page.locator("[name=group]")).to_have_value("")
    page.go_back()
    expect(page.locator(".ranking")).to_be_visible()


def test_search_takes_whole_words_and_phrases_and_finds_reviews_without_an_aspect(open_page, plain_page, planted):
    reviews, passages = planted
    page = open_page(plain_page, "#reviews").page

    def found(query):
        page.fill("[name=q]", query)
        return page.text_content("#review-count")

    assert found("dread") == found("(.*") == found('"tram by"') == "No review matches."
    assert found("dread*") == found("DREADFUL") == f"{reviews.text.str.contains('dreadful').sum()} reviews"
    assert found('"vegan cafe" tram') == "40 reviews"
    assert set(page.locator("mark.found").all_text_contents()) == {"vegan café", "tram"}
    page.go_back()
    expect(page.locator("[name=q]")).to_have_value("")

    go(page, "#reviews?about=none&q=tram")
    assert set(listed_ids(page)) == set(reviews.review_id) - set(passages.review_id) != set()


def test_a_group_has_its_own_view_with_its_problems_trend_and_reviews(open_page, plain_page, planted):
    reviews, passages = planted
    cold = passages[passages.issue == "cold food"].merge(reviews[["review_id", "group"]]).group == "North"
    page = open_page(plain_page, "#group?group=North").page

    first = page.locator("#profile tbody tr").first
    expect(first.locator("th")).to_have_text("cold food")
    expect(first.locator("a.count")).to_have_text([str(cold.sum()), str((~cold).sum())])
    expect(page.locator("#profile .chart")).to_have_count(2)
    expect(page.locator("#review-count")).to_have_text("134 reviews")


def test_an_issue_has_its_trend_whose_columns_open_their_reviews(open_page, plain_page, planted):
    reviews, passages = planted
    waits = reviews[reviews.review_id.isin(passages.review_id[passages.issue == "long wait"])]
    page = open_page(plain_page, "#issue?issue=long+wait").page

    page.locator("#profile .target.opens").last.click()

    expect(page.locator("#review-count")).to_have_text(f"{(waits.date.dt.month == 10).sum()} reviews")


def test_a_page_that_holds_only_some_reviews_says_so_and_points_to_the_app(open_page, crowded_page):
    page = open_page(crowded_page).page

    page.click("header a.count")

    expect(page.locator("#review-count")).to_have_text("1,000 of the 4,300 reviews are on this page")
    expect(page.locator("#review-sample")).to_contain_text("whystars serve", use_inner_text=True)


@pytest.mark.parametrize("options", [{}, {"viewport": PHONE, "color_scheme": "dark"}], ids=["wide", "dark phone"])
def test_every_screen_is_accessible_and_fits_with_no_error_or_request(open_page, plain_page, options):
    tab = open_page(plain_page, **options)
    tab.page.evaluate("all('details.aspect').at(0).open = true")

    for address in ("#overview", "#issue?issue=long+wait&rating=1", "#group?group=South&q=vegan&rating=2"):
        go(tab.page, address)
        assert tab.violations() == []
        assert tab.overflow() == 0
    width = tab.page.viewport_size["width"]
    assert all(
        link.bounding_box()["x"] + link.bounding_box()["width"] <= width for link in tab.page.locator("nav a").all()
    )
    assert tab.errors == []
    assert len(tab.requests) == 1
    paper = tab.page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (paper == "rgb(255, 255, 255)") == (not options)


def test_markup_stays_text_and_fits_a_phone(open_page, markup_page, markup):
    tab = open_page(markup_page, viewport=PHONE)
    assert tab.page.title() == markup
    assert tab.overflow() == 0

    tab.page.locator(".ranking .lead a").first.click()

    expect(tab.page.locator("#review-list mark").first).to_contain_text(markup)
    assert tab.page.evaluate("document.images.length") == 0
    assert tab.overflow() == 0
    assert tab.errors == []


def test_an_address_that_names_nothing_gives_an_empty_list(open_page, plain_page):
    tab = open_page(plain_page)

    for address in ("#issue?issue=gone", "#group?group=gone", "#reviews?column=x&first=y", "#reviews?since=z&theme=%"):
        go(tab.page, address)
        expect(tab.page.locator("#review-count")).to_have_text("No review matches.")
    assert tab.errors == []


def test_print_keeps_the_problems_that_the_screen_folds(open_page, plain_results):
    issues = plain_results.tables["issues"]
    many = issues.loc[issues.index[issues.kind != "request"].repeat(5)]
    many = many.assign(issue=[f"problem {number}" for number in range(15)])
    page = open_page(render(replace(plain_results, tables={**plain_results.tables, "issues": many}))).page
    rows = page.locator("#problem-list tbody tr:visible")

    expect(rows).to_have_count(10)
    page.emulate_media(media="print")
    expect(rows).to_have_count(15)


def test_many_groups_are_searched_and_reversed(open_page, crowded_page):
    page = open_page(crowded_page).page
    ranked = page.locator("#group-rows tr:not([data-unranked]) th").all_text_contents()
    unranked = page.locator("[data-unranked] th").all_text_contents()

    page.click("#group-order")
    assert unranked and page.locator("#group-rows th").all_text_contents() == ranked[::-1] + unranked
    page.fill("#group-search", "shop 899")
    expect(page.locator("#group-rows th:visible")).to_have_text(["Shop 899"])


def test_reviews_and_quotes_carry_their_language_and_are_filtered_by_it(open_page, make_results):
    languages = ["de", "ar", "ko", "de"] * 100
    tab = open_page(render(make_results(language=languages)))
    page, attributes = tab.page, "(nodes) => nodes.map((node) => `${node.lang} ${node.dir}`)"

    quoted = page.locator("#findings :is(q, blockquote)").evaluate_all(attributes)
    assert set(quoted) == {"de ltr", "ar rtl", "ko ltr"}
    page.locator("header li", has_text="200 in German").get_by_role("link").first.click()
    expect(page.locator("#review-count")).to_have_text("200 reviews")
    page.select_option("[name=language]", label="Arabic")
    assert set(page.locator("#review-list blockquote").evaluate_all(attributes)) == {"ar rtl"}

    marked = """(searches) => searches.map(([text, sought]) => {
      const patterns = searchPatterns(sought);
      const mark = markSpans(text, foundSpans(text, patterns)).find((node) => node.tagName === "MARK");
      return holdsAll(fold(text), patterns) ? mark.textContent : null;
    })"""
    assert page.evaluate(marked, list(map(list, SEARCHES))) == [found for *_, found in SEARCHES]
    assert not tab.errors
