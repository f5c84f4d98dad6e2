"""The real `cardnight demo` process, and someone using it in Chromium."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import TimeoutError as Unready
from playwright.sync_api import sync_playwright

CARDNIGHT = [sys.executable, "-c", "from bot.cli import main; main()"]
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def running_demo(command=CARDNIGHT, robot_delay=0.05, folder=None):
    """Gives the demo's address."""
    settings = os.environ | {"CARDNIGHT_ROBOT_DELAY": str(robot_delay)}
    arguments = [*command, "demo", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, env=settings, cwd=folder) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())
            assert address, "the demo printed no address"
            yield address[0]
        finally:
            process.terminate()


@contextmanager
def visiting(address, width=390, height=844):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=OFFLINE)
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto(address)
        yield Visitor(page)
        browser.close()


class Visitor:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction")

    def text(self):
        return self.channel.inner_text()

    def wait_for(self, words):
        self.channel.get_by_text(words).last.wait_for()

    def view_as(self, name):
        self.page.select_option("#viewer-picker", label=name)
        self.settle()

    def press(self, label):
        self.channel.get_by_role("button", name=label, exact=True).last.click()
        self.settle()

    def type_command(self, command):
        box = self.page.locator("#channel-composer-input")
        box.fill(command)
        self.page.get_by_role("option").filter(has_text=command).first.click()
        self.page.locator("#send-message").click()
        self.settle()

    def move(self):
        """Use the hand's select or a green button, if it has one."""
        hand = (
            self.channel.locator("[data-message-id]").filter(has=self.page.get_by_role("button", name="Refresh")).last
        )
        try:
            if (menu := hand.get_by_role("combobox")).count():
                menu.click(timeout=2000)
                for number in range(3):
                    self.page.locator("[role=listbox] [role=option]:visible").nth(number).click(timeout=2000)
                self.page.get_by_role("button", name="Apply").click(timeout=2000)
            elif (green := hand.locator("button.button-style-3")).count():
                green.first.click(timeout=2000)
            else:
                return False
        except Unready:
            return False  # the hand was redrawn under the pointer
        self.settle()
        return True

    def play_until(self, words, *seats, seconds=120):
        """Play each named seat in turn until the channel shows these words."""
        deadline, at = time.monotonic() + seconds, 0
        while words not in self.text():
            assert time.monotonic() < deadline, self.text()
            if not self.move():
                if len(seats) > 1:
                    at += 1
                    self.view_as(seats[at % len(seats)])
                self.page.wait_for_timeout(100)
