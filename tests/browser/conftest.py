import os
import shutil
import signal

import pytest

from tests.cli.shell import COMMAND, demo_address, started, stop

BROWSERS = "chromium", "chromium-browser", "google-chrome"
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture
def address(tmp_path):
    """Of a running demo. The test fails if the bot logs anything."""
    with started(*COMMAND, "demo", "--no-browser", cwd=tmp_path) as demo:
        yield demo_address(demo)
        assert stop(demo, signal.SIGINT).splitlines()[-1].startswith("Ctrl-C stops the demo")


@pytest.fixture
def page(address):
    from playwright.sync_api import expect, sync_playwright  # the default suite need not load it

    chromium = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        pytest.fail("Install Chromium, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        context = browser.new_context(viewport={"width": 1280, "height": 900})
        context.set_default_timeout(60_000)
        expect.set_options(timeout=60_000)
        errors = []
        context.on("weberror", lambda thrown: errors.append(thrown.error))
        page = context.new_page()
        page.goto(address)
        yield page
        browser.close()
        assert errors == []
