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
ENGINES = ("chromium", "firefox", "webkit")
_ON_PATH = {"chromium": "chromium", "firefox": "firefox-esr", "webkit": "WebKitWebDriver"}


def program(engine):
    """Its path, "playwright" for Playwright's own download, or None if there is none."""
    setting = os.environ.get(f"GRIDLENS_{engine.upper()}") or shutil.which(_ON_PATH[engine])
    return None if setting == "none" else setting


def launch(playwright, engine="chromium", **options):
    path = program(engine)
    assert path, f"No {engine} was found. `npm test` finds or installs it."
    if path != "playwright":
        options.update(channel="moz-firefox" if engine == "firefox" else None, executable_path=path)
    return getattr(playwright, engine).launch(**options)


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
