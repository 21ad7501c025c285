"""The little that Playwright and WebKit's own driver have in common: a tab with real keys, Back and reload."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from time import monotonic, sleep
from warnings import catch_warnings

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.webkitgtk.service import Service

from tests.e2e.driver import PAGE_ERRORS

PATIENCE_SECONDS = 120
# No graphics card, and no optimising of WebAssembly, as in conftest.py.
_WEBKIT_SETTINGS = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}
PASTE = """([id, text]) => {
  const field = document.querySelector(`[data-testid=${id}]`);
  const content = field?.closest(".cm-content") ?? field?.querySelector(".cm-content");
  if (!content) return false;
  content.focus();
  content.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: !/Mac/.test(navigator.platform),
    metaKey: /Mac/.test(navigator.platform), bubbles: true, cancelable: true }));
  const paste = new Event("paste", { bubbles: true, cancelable: true });
  paste.clipboardData = { getData: () => text, files: [] };
  content.dispatchEvent(paste);
  return true;
}"""


def until(attempt, describe=str):
    """The first result that is true."""
    deadline = monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        assert monotonic() < deadline, describe()
        sleep(0.2)
    return result


class Tab:
    def __init__(self, *, go, evaluate, press, back, reload):
        self._go, self.evaluate, self._press, self.back, self._reload = go, evaluate, press, back, reload

    def keys(self, *keys):
        """Each is a character, or a name such as "Backspace" or "Control+z"."""
        for key in keys:
            self._press("Enter" if key == "\n" else key)

    def open(self, address):
        self.leave()
        self._go(address)

    def leave(self):
        if self.evaluate("() => location.href") != "about:blank":
            self._collect_errors()
            self._go("about:blank")

    def reload(self):
        self._collect_errors()
        self._reload()

    def _collect_errors(self):
        PAGE_ERRORS.extend(self.evaluate("() => window.uncaughtErrors?.splice(0) ?? []"))

    def wait_for(self, function, argument=None):
        return until(lambda: self.evaluate(function, argument), lambda: self.evaluate("() => document.body.innerText"))


@contextmanager
def playwright_tab(browser, size):
    with browser.new_context(viewport=size) as context:
        page = context.new_page()

        def go(address):
            # Firefox gives the focus to one window only, and keys go astray in the others.
            page.bring_to_front()
            page.goto(address)

        yield Tab(
            go=go,
            evaluate=page.evaluate,
            press=lambda key: page.keyboard.press(key.replace("Control", "ControlOrMeta")),
            back=page.go_back,
            reload=page.reload,
        )


@contextmanager
def webkitgtk_tab(program, size):
    with ExitStack() as stack:
        environment = {**os.environ, **_WEBKIT_SETTINGS, "DISPLAY": stack.enter_context(_screen())}
        service = Service(program, env=environment)
        with catch_warnings(action="ignore", category=DeprecationWarning):  # Selenium's own, about itself
            driver = stack.enter_context(webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service))
        driver.set_window_size(size["width"], size["height"])

        def evaluate(function, argument=None):
            return driver.execute_script(f"return ({function})(arguments[0])", argument)

        def press(key):
            held = [getattr(Keys, name.upper()) if name[1:] else name for name in key.split("+")]
            chain = ActionChains(driver)
            for each in held:
                chain.key_down(each)
            for each in reversed(held):
                chain.key_up(each)
            chain.perform()

        yield Tab(go=driver.get, evaluate=evaluate, press=press, back=driver.back, reload=driver.refresh)


@contextmanager
def _screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
