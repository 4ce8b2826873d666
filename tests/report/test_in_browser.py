import json
import os
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

CHROMIUM = shutil.which("chromium")
FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync"
FLAGS += " --disable-component-update --remote-debugging-port=0"
COMPLAINTS = ("Log.entryAdded", "Runtime.exceptionThrown", "Runtime.consoleAPICalled")
PHONE = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": False}

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")


class Tab:
    """Speaks the DevTools protocol, and keeps the events since the last page was opened."""

    def __init__(self, socket, folder):
        self.socket, self.folder, self.events, self.calls, self.address = socket, folder, [], 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.address = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setDeviceMetricsOverride", **PHONE)

    def receive(self):
        self.events.append(json.loads(self.socket.recv(timeout=60)))
        return self.events[-1]

    def call(self, method, **params):
        self.calls += 1
        self.socket.send(json.dumps({"id": self.calls, "method": method, "params": params, **self.address}))
        while (message := self.receive()).get("id") != self.calls:
            pass
        return message["result"]

    def seen(self, *methods):
        return [event["params"] for event in self.events if event.get("method") in methods]

    def open(self, html):
        path, self.events = self.folder / f"{self.calls}.html", []
        path.write_text(html, "utf-8")
        self.call("Page.navigate", url=path.as_uri())
        while not self.seen("Page.loadEventFired"):
            self.receive()
        return path.as_uri()

    def run(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer
        return answer["result"].get("value")

    def click(self, selector):
        self.run(f"document.querySelector({selector!r}).click()")

    def enter(self, selector, value):
        self.run(
            f"{{ const field = document.querySelector({selector!r}); field.value = {value!r};"
            "field.dispatchEvent(new Event('input', {bubbles: true})) }"
        )

    def visible(self, selector):
        found = f"[...document.querySelectorAll({selector!r})]"
        return self.run(f"{found}.filter((element) => element.checkVisibility()).map((element) => element.textContent)")


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chromium")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [CHROMIUM, *FLAGS.split(), *as_root, f"--user-data-dir={folder / 'profile'}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
        try:
            address = next(line.split()[-1] for line in browser.stderr if line.startswith("DevTools listening"))
            with connect(address, proxy=None, max_size=None) as socket:
                yield Tab(socket, folder)
        finally:
            browser.terminate()


@pytest.mark.parametrize("page", ["plain_page", "markup_page", "crowded_page"])
def test_a_page_fits_a_phone_with_no_error_and_no_request(tab, page, request):
    address = tab.open(request.getfixturevalue(page))
    tab.run("document.querySelectorAll('details').forEach((details) => (details.open = true))")

    assert tab.run("document.documentElement.scrollWidth") <= PHONE["width"]
    assert tab.seen(*COMPLAINTS) == []
    assert {event["request"]["url"] for event in tab.seen("Network.requestWillBeSent")} == {address}


def test_markup_stays_text(tab, markup_page, markup):
    tab.open(markup_page)

    assert tab.run("document.images.length") == 0
    assert tab.run("document.title") == markup
    for selector in ("#quote-list mark", "#group-rows th", ".aspect .title"):
        assert markup in tab.visible(selector)[0]


def test_quotes_are_filtered_and_searched(tab, plain_page, planted):
    reviews, mentions = planted
    wanted = mentions.merge(reviews[["review_id", "group"]]).query("aspect == 'service' and group == 'South'")
    wanted = set(wanted[wanted.sentiment == "negative"].text)
    tab.open(plain_page)

    tab.click("#overview .findings a")
    tab.click(".aspect[open] [data-quotes]")
    tab.enter("[name=sentiment]", "negative")
    tab.enter("[name=group]", "2")
    assert len(tab.visible("#quote-list mark")) == 12
    while tab.visible("#more-quotes"):
        tab.click("#more-quotes")
    assert set(tab.visible("#quote-list mark")) == wanted

    tab.enter("#quote-filters input", max(wanted, key=len).upper())
    assert tab.visible("#quote-list mark") == [max(wanted, key=len)]
    tab.enter("#quote-filters input", "(.*")
    assert tab.visible("#quote-count") == ["No quote in this selection matches."]


def test_many_groups_are_searched_and_reversed(tab, crowded_page):
    tab.open(crowded_page)
    ranked, unranked = tab.visible("#group-rows tr:not([data-unranked]) th"), tab.visible("[data-unranked] th")

    tab.click("#group-order")
    assert unranked and tab.visible("#group-rows th") == ranked[::-1] + unranked
    tab.enter("#group-search", "shop 899")
    assert tab.visible("#group-rows th") == ["Shop 899"]
