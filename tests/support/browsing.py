"""Chromium, and a phone in it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

# Not loopback's own name, under which a browser grants a page more than it gets on a LAN.
HOST = "table.test"


def launch(playwright):
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
    if not Path(path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if not Path(path).exists():
        (pytest.fail if os.environ.get("NO_SKIPS") else pytest.skip)(
            "No Chromium. Put one on the PATH, or run: .venv/bin/playwright install chromium"
        )
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server"])


class Phone:
    def __init__(self, browser, url, width=390, height=760, **settings):
        self.context = browser.new_context(viewport={"width": width, "height": height}, **settings)
        self.page = self.context.new_page()
        self.page.set_default_timeout(15_000)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_blocked)
        self.page.goto(url.replace("127.0.0.1", HOST))

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def tap(self, *labels):
        for label in labels:
            self.idle()
            exact = label not in ("Record", "Preview")
            self.page.get_by_role("button", name=label, exact=exact).first.click()
        self.idle()

    def idle(self):
        self.page.wait_for_selector("#keys:not([aria-busy=true])", state="attached")

    def enter(self, text):
        """Into the box that a move asks for."""
        self.page.locator("#keys input").fill(text)
        self.page.keyboard.press("Enter")
        self.idle()

    def type(self, move):
        self.idle()
        self.page.get_by_label("Any move").fill(move)
        self.page.keyboard.press("Enter")

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text, timeout=15_000, use_inner_text=True)
