"""The little that Playwright and WebKit's own driver have in common: a tab that opens an address and runs scripts."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from time import monotonic, sleep
from warnings import catch_warnings

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

PATIENCE_SECONDS = 120


def until(attempt, describe=str):
    """The first result that is true."""
    deadline = monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        assert monotonic() < deadline, describe()
        sleep(0.2)
    return result


class Tab:
    def __init__(self, go, evaluate, screenshot):
        self._go, self.evaluate, self.screenshot = go, evaluate, screenshot

    def open(self, address):
        self._go("about:blank")
        self._go(address)

    def wait_for(self, function, argument=None):
        return until(lambda: self.evaluate(function, argument), lambda: self.evaluate("() => document.body.innerText"))


@contextmanager
def playwright_tab(browser, size):
    with browser.new_context(viewport=size) as context:
        page = context.new_page()
        yield Tab(page.goto, page.evaluate, page.screenshot)


@contextmanager
def webkitgtk_tab(program, size):
    with ExitStack() as stack:
        environment = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "DISPLAY": stack.enter_context(_screen())}
        service = Service(program, env=environment)
        with catch_warnings(action="ignore", category=DeprecationWarning):  # Selenium's own, about itself
            driver = stack.enter_context(webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service))
        driver.set_window_size(size["width"], size["height"])

        def evaluate(function, argument=None):
            return driver.execute_script(f"return ({function})(arguments[0])", argument)

        yield Tab(driver.get, evaluate, driver.get_screenshot_as_png)


@contextmanager
def _screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
