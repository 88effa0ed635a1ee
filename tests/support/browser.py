"""Real Chromium over plain HTTP, on a name that is not a secure origin, as at a party."""

import os
import shutil
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from tests.support.needs import need

HOST = "party.test"
PHONE = {"width": 360, "height": 640}
TV = {"width": 1280, "height": 720}
# Chromium paints nothing this faint, yet still calls it visible.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0.0001 }");
  document.adoptedStyleSheets = [sheet];
}"""

expect.set_options(timeout=30_000)


def find_chromium():
    # The shell is Chromium without its own windows and toolbars, which cost more to open than most tests do.
    names = (
        os.environ.get("DUSKFALL_CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    return playwright.chromium.launch(executable_path=find_chromium(), args=[rules, "--no-proxy-server"])


@pytest.fixture(scope="session")
def chromium():
    need(find_chromium(), "Chromium is not installed (or set DUSKFALL_CHROMIUM to its path)")
    with sync_playwright() as playwright:
        yield launch(playwright)


class Pages:
    """Opens pages that share no storage, and notes their script errors and blocked requests.

    A page is laid out but painted only for a screenshot: painting in software is a third of its cost.
    """

    def __init__(self, chromium):
        self._chromium, self._contexts, self._errors = chromium, [], []

    def open(self, viewport=PHONE, **options):
        context = self._chromium.new_context(viewport=viewport, **options)
        self._contexts.append(context)
        context.set_default_timeout(20_000)
        context.add_init_script(UNPAINTED)
        page = context.new_page()
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self._errors.append(line.text))
        page.screenshot = partial(_painted_screenshot, page)
        return page

    def take_errors(self):
        errors, self._errors = self._errors, []
        return errors

    def close(self):
        for context in self._contexts:
            context.close()


def _painted_screenshot(page, **options):
    page.evaluate("document.adoptedStyleSheets = []")
    picture = Page.screenshot(page, **options)
    page.evaluate(UNPAINTED)
    return picture


@pytest.fixture
def new_page(chromium):
    with closing(Pages(chromium)) as pages:
        yield pages.open
    assert pages.take_errors() == []


@pytest.fixture(scope="module")
def kept_pages(chromium):
    """For a page that serves a whole file, since loading it takes longer than most tests."""
    with closing(Pages(chromium)) as pages:
        yield pages
