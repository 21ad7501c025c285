"""Starting the browsers that scripts/browsers.js found, and serving dist/ to them."""

import os
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).parent.parent
DIST = ROOT / "dist"
CHROMIUM = os.environ.get("GRIDLENS_CHROMIUM") or shutil.which("chromium")
FIREFOX = os.environ.get("GRIDLENS_FIREFOX")


def launch(playwright, name="chromium"):
    if name == "firefox":
        return playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)
    assert CHROMIUM, "No Chromium was found. `npm test` finds or installs one."
    return playwright.chromium.launch(executable_path=CHROMIUM)


class _Handler(SimpleHTTPRequestHandler):
    """A plain static host, with no special headers."""

    def do_GET(self):
        self.server.requests.append(self.path)
        super().do_GET()

    def end_headers(self):
        if self.server.allows_any_origin:
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder=ROOT, allows_any_origin=False):
    """Serving the checkout puts the site at a sub-path, /dist/."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.requests, server.allows_any_origin = [], allows_any_origin
        server.origin = f"http://127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None  # a closed page cuts its downloads off
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        yield server
        server.shutdown()
