"""What the build hands out, used from outside the checkout."""

import gzip
import os
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

from tests.browsers import DIST, ROOT
from tests.e2e.driver import expect


def test_the_wheel_gives_the_command(tmp_path):
    wheel = next(DIST.glob("checker/*/gridlens-*.whl"))
    install = ["install", "--no-index", "--no-deps", "--target", tmp_path, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    # -S leaves out the editable install, so only the wheel can answer.
    command = [sys.executable, "-S", next(tmp_path.glob("bin/gridlens*")), "solve"]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    assert subprocess.check_output(command, input="Input\n1\n3\n", text=True, env=environment, cwd=tmp_path) == "3/1\n"


def test_the_first_visit_downloads_only_the_solver_and_at_most_5_6_mb(visit, site):
    addresses = set()
    app = visit(prepare=lambda page: page.on("request", lambda request: addresses.add(request.url)))
    app.paste("Input:\n1 3\n009\n")
    expect(app.answer).to_have_text("27/2")
    paths = [DIST / (address.removeprefix(site) or "index.html") for address in addresses if address.startswith(site)]
    assert 4e6 < sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) <= 5.6e6
    (wheel,) = (path for path in paths if path.name.startswith("gridlens"))
    with ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if "judge" in name or "diagnosis" in name or "cli" in name]


def test_the_server_prints_its_address_and_explains_a_busy_port(tmp_path):
    def start(port):
        command, environment = ["node", ROOT / "scripts/serve.js"], {**os.environ, "PORT": port}
        return subprocess.Popen(
            command, env=environment, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    with start("0") as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            assert build_opener(ProxyHandler({})).open(address).read() == (DIST / "index.html").read_bytes()
            with start(address.rstrip("/").rpartition(":")[2]) as second:
                assert "Set PORT to a free one" in second.communicate()[0]
        finally:
            server.kill()


def test_both_builds_carry_the_licences():
    for name in ("licenses.txt", "gridlens.html"):
        text = (DIST / name).read_text("utf-8")
        for notice in (
            "@codemirror/view",
            "uplot",
            "d3-zoom",
            "comlink",
            "preact",
            "katex",
            "Pygments",
            "Mozilla Public License",
            "OPEN FONT LICENSE",
        ):
            assert notice in text, (name, notice)
