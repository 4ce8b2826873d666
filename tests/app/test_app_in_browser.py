"""The pages in Chromium, on planted results."""

import pandas as pd
import pytest
from browser import PHONE, WIDE
from playwright.sync_api import expect

from whystars.core.storage import write_json

pytestmark = pytest.mark.slow
expect.set_options(timeout=30_000)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def facet(page, title, name):
    return page.get_by_role("region", name=title, exact=True).get_by_role("link").filter(has_text=name)


def edits(app):
    return [edit["description"] for edit in app.ask("draft")["edits"]]


def test_a_count_opens_its_reviews_and_back_returns(app, planted, new_tab):
    tab = new_tab(app.address)
    page, count = tab.page, len(planted.having(issue="cold food"))
    expect(facet(page, "Problems", "cold food").locator(".count")).to_have_text(str(count))
    facet(page, "Problems", "cold food").click()
    expect(page.locator(".list-head h3")).to_have_text(f"{count} reviews")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".review")).to_have_count(40)
    assert set(page.locator("mark").all_inner_texts()) == {"The soup was cold.", "Our pie came cold 🥶 again."}
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert set(pd.read_csv(download.value.path())["review_id"]) == planted.having(issue="cold food")

    page.get_by_label("Column", exact=True).select_option("age")
    page.get_by_label("At least").fill("60")
    page.keyboard.press("Enter")
    oldest = planted.having(issue="cold food") & set(planted.reviews.query("age >= 60")["review_id"])
    expect(page.locator(".list-head h3")).to_have_text(f"{len(oldest)} reviews")
    page.go_back()
    expect(page.locator(".list-head h3")).to_have_text(f"{count} reviews")
    assert not tab.errors


def test_a_search_is_marked_and_saved_as_an_issue(app, new_tab):
    page = new_tab(app.address).page
    page.get_by_role("searchbox", name="Search").fill("cafe")
    page.keyboard.press("Enter")
    expect(page.locator("mark.found").first).to_have_text("Café")
    page.get_by_role("searchbox", name="Search").fill("came for my birthday")
    page.get_by_role("combobox", name="By").select_option("meaning")
    expect(page.locator("mark").first).to_have_text("We came for a birthday.")
    press(page, "Save as an issue")
    page.get_by_role("textbox", name="Name").fill("cold food")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("already")
    page.get_by_role("textbox", name="Name").fill("birthdays")
    press(page, "Save")
    expect(page.locator("#waiting")).to_contain_text("1 edit kept")
    assert app.ask("draft")["issues"][-1]["examples"] == ["came for my birthday", "We came for a birthday."]


def test_two_tabs_see_each_others_edits_and_a_dead_server_is_not_taken_for_a_save(planted, app, start_app, new_tab):
    server = start_app(planted.workspace.root)
    first, second = new_tab(f"{server.address}#curate?issue=long wait").page, new_tab(f"{app.address}#curate").page
    press(first, "Does not")
    expect(first.get_by_role("button", name="Does not")).to_have_attribute("aria-pressed", "true")
    press(second, "Merge")
    second.get_by_role("combobox", name="Into").select_option("long wait")
    second.get_by_role("dialog").get_by_role("button", name="Merge").click()
    expect(first.locator("#waiting")).to_contain_text("2 edits kept")
    press(first, "Rename")
    first.get_by_role("textbox", name="New name").fill("slow")
    server.close()
    first.keyboard.press("Enter")
    expect(first.get_by_role("dialog")).to_contain_text("does not answer")
    expect(first.get_by_role("textbox", name="New name")).to_have_value("slow")
    assert len(edits(app)) == 2


def test_an_aspect_is_split_and_one_that_is_hidden_comes_back(app, new_tab):
    page = new_tab(f"{app.address}#curate?aspect=price").page
    press(page, "Hide")
    press(page, "Bring back")
    press(page, "Split")
    page.get_by_role("textbox", name="Name of").fill("bills")
    page.get_by_role("checkbox", name="bill").check()
    press(page, "Split")
    expect(page.locator(".detail .name")).to_have_text("bills")
    assert edits(app) == ["Split the aspect “bills” from “price”"]


def test_a_whole_issue_is_judged_by_keyboard_and_taught(app, planted, new_tab):
    page, count = new_tab(f"{app.address}#check?issue=long wait").page, len(planted.having(issue="long wait"))
    page.get_by_text("Review 1 of").wait_for()
    for key in ["n", "ArrowLeft", *"y" * (count - 3), *"nnn"]:
        page.keyboard.press(key)
    expect(page.locator(".tallied")).to_have_text(f"{count - 3} yes, 3 no")
    expect(page.locator(".figures .card").last).to_contain_text(f"{count - 3}exactly, of the {count}")
    press(page, "Teach it 1 passage")
    expect(page.locator("#waiting")).to_contain_text("does not belong to “long wait”")


def test_reviews_are_labelled_by_keyboard(app, new_tab):
    page = new_tab(f"{app.address}#label").page
    page.get_by_text("0 reviews labelled").wait_for()
    for key in ["3", "ArrowDown", "0", "ArrowDown", "4", "Enter"]:
        page.keyboard.press(key)
    page.get_by_text("1 review labelled").wait_for()
    assert app.ask("draft")["edits"][0]["sentiments"] == {"food": "positive", "price": "conflict"}


@pytest.mark.parametrize("options", [{"viewport": WIDE}, {"viewport": PHONE, "color_scheme": "dark"}])
def test_every_screen_is_accessible_fits_shows_text_as_text_and_asks_no_other_host(app, odd, new_tab, options):
    app.tell("edits", edits=[{"action": "mark passage", "name": odd["markup"], "text": odd["markup"], "belongs": True}])
    tab = new_tab(app.address, **options)
    screens = {
        f"explore?words=onerror&column={odd['column']}": ".review",
        f"curate?issue={odd['markup']}": ".detail .pair",
        "curate?list=aspects": ".detail .review",
        f"check?issue={odd['markup']}": ".stage .review",
        "label": ".choices",
        "versions": ".history li",
        "add": ".drop",
    }

    def check(name):
        assert (tab.violations(), tab.overflow(), tab.page.locator("body img").count()) == ([], 0, 1), name

    for screen, last in screens.items():
        tab.page.goto(f"{app.address}#{screen}")
        tab.page.locator(last).first.wait_for()
        check(screen)
    press(tab.page, "Show them")
    expect(tab.page.get_by_role("dialog")).to_contain_text(odd["markup"])
    check("the edits")
    assert not tab.errors
    assert all(request.startswith(f"{app.origin}/") for request in tab.requests)


def test_a_language_models_description_is_text_and_its_merge_takes_one_click(app, odd, new_tab):
    summary = app.served.workspace.llm["issues"] / "summary.json"
    naming = {"descriptions": {"cold food": odd["markup"]}, "merges": {"cold food": "long wait"}}
    write_json(summary, {"model": "mock", "naming": naming | {"splits": {"cold food": ["soup", "pie"]}}})
    tab = new_tab(f"{app.address}#curate?issue=cold food")
    expect(tab.page.locator(".description")).to_contain_text(odd["markup"])
    expect(tab.page.locator(".detail")).to_contain_text("proposes to split it into “soup”, “pie”.")
    press(tab.page, "Merge as proposed")
    expect(tab.page.locator("#waiting")).to_contain_text("1 edit kept")
    summary.unlink()
    assert edits(app) == ["Merge the issue “cold food” into “long wait”"]
    assert not tab.errors
