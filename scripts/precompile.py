"""Runs inside Pyodide at build time. Compiling the modules in use is most of a stock start-up.

web/src/runtime/installing.js puts the results in place.
"""

import marshal
import site
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# What decoding a file, and reading an archive, load on first use.
SOLVER_ALSO_USES = [f"encodings.{name}" for name in ("cp437", "cp1252", "latin_1", "utf_8_sig")] + [
    f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")
]
# What solutions often import, and what a traceback loads on first use.
CHECKER_ALSO_USES = ["_colorize", "bisect", "copy", "dataclasses", "decimal", "fileinput", "heapq", "queue", "string"]
# checktestdata copies this file into each validator that it makes.
KEPT_AS_SOURCE = "checktestdata/lib.py"
# The flags of byte code that is never compared with its source, and then room for the source's hash.
UNCHECKED = b"\1\0\0\0" + bytes(8)


def split_library(solver_imports: list[str], checker_imports: list[str]) -> list[bytes]:
    """The solver's half of the standard library as an archive, and the checker's half to append to it.

    Call it once micropip has installed a wheel. Modules in use become byte code. Nothing is deflated, since gzip does
    better on the whole.
    """
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    for_solver = _origins_after_importing(solver_imports + SOLVER_ALSO_USES)
    in_use = _origins_after_importing(checker_imports + CHECKER_ALSO_USES)
    halves, whole = [], BytesIO()
    with ZipFile(library) as stock:
        entries: list[ZipInfo] = []
        for is_solvers in (True, False):
            start = whole.tell()
            with ZipFile(whole, "w") as archive:
                archive.filelist = entries
                for name in sorted(stock.namelist()):
                    origin = f"{library}/{name}"
                    if (origin in for_solver) != is_solvers:
                        continue
                    # A ZipInfo has a fixed date, so the same sources give the same archive.
                    if origin in in_use:
                        archive.writestr(ZipInfo(f"{name}c"), _byte_code(stock.read(name), origin))
                    else:
                        archive.writestr(ZipInfo(name), stock.read(name))
            halves.append(whole.getvalue()[start:])
    return halves


def compile_micropip() -> bytes:
    folder = site.getsitepackages()[0]
    paths = [path for path in sorted(_origins_in_use()) if path.startswith(folder)]
    return marshal.dumps(_cached({path: Path(path).read_bytes() for path in paths}))


def compile_sources(ours: dict[str, str], libraries: dict[str, str]) -> bytes:
    """The libraries come with no source, so their byte code stands in its place."""
    folder = site.getsitepackages()[0]
    sources = {f"{folder}/{path}": text.encode() for path, text in ours.items()}
    alone = {f"{folder}/{path}c": _byte_code(text.encode(), path) for path, text in libraries.items()}
    kept = {f"{folder}/{path}": text.encode() for path, text in libraries.items() if path == KEPT_AS_SOURCE}
    return marshal.dumps(_cached(sources) | alone | kept)


def _cached(sources: dict[str, bytes]) -> dict[str, bytes]:
    return {cache_from_source(path): _byte_code(source, path) for path, source in sources.items()}


def _origins_after_importing(names: list[str]) -> set[str]:
    for name in names:
        # The list comes from a plain search of the source.
        with suppress(ImportError):
            import_module(name)
    return _origins_in_use()


def _origins_in_use() -> set[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec and spec.origin}


def _byte_code(source: bytes, origin: str) -> bytes:
    # Docstrings and assertions would only add to the download.
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(compile(source, origin, "exec", dont_inherit=True, optimize=2))
