"""A real browser for the tests of the report and the app: Playwright, driving the Chromium that is on PATH."""

import os
import shutil
from dataclasses import dataclass, field
from typing import Any

import pytest

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
MISSING = (
    f"The browser tests need Chromium, and none of {', '.join(PROGRAMS)} is on PATH. "
    "On Debian: `sudo apt-get install chromium`."
)
WIDE, PHONE = {"width": 1280, "height": 900}, {"width": 360, "height": 740}
# Generous, because other tests share the cores.
PATIENCE_MS = 30_000


@dataclass
class Tab:
    """A Playwright `page`, with the `errors` that it logged or threw and the addresses of its `requests`."""

    page: Any
    errors: list[str] = field(default_factory=list)
    requests: list[str] = field(default_factory=list)

    def __post_init__(self):
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def violations(self):
        """What axe finds wrong with the page as it is now: a line for each rule, with its first element."""
        from axe_playwright_python.sync_playwright import Axe

        found = Axe().run(self.page).response["violations"]
        return [f"{rule['id']}: {rule['help']}: {rule['nodes'][0]['html'][:200]}" for rule in found]

    def overflow(self):
        """By how many pixels the page is wider than its window."""
        return self.page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


# Playwright keeps an event loop running, so a longer scope would break later tests that start their own.
@pytest.fixture(scope="module")
def chromium():
    """Playwright's `Browser`. Without Chromium the test is skipped, or fails where the variable CI is set."""
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def new_tab(chromium):
    """`new_tab(address, viewport=PHONE, color_scheme="dark")` gives a Tab. The options are a Playwright context's."""
    contexts = []

    def open_tab(address=None, **options):
        contexts.append(chromium.new_context(**{"viewport": WIDE, **options}))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        tab = Tab(contexts[-1].new_page())
        if address:
            tab.page.goto(address)
        return tab

    yield open_tab
    for context in contexts:
        context.close()


def pytest_terminal_summary(terminalreporter):
    skipped = [report for report in terminalreporter.stats.get("skipped", ()) if MISSING in str(report.longrepr)]
    if skipped:
        terminalreporter.write_line(f"{len(skipped)} tests did not run. {MISSING}", yellow=True, bold=True)
