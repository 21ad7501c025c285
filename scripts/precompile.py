"""Runs inside Pyodide at build time. Compiling the modules in use is most of a stock start-up."""

import importlib
import pkgutil
import py_compile
import site
import sys
from importlib.util import cache_from_source
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import gridlens

# What solutions often import, and what the reader and tracebacks load on first use.
ALSO_USED = [
    "bisect",
    "copy",
    "dataclasses",
    "decimal",
    "heapq",
    "string",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "_colorize",
]


def precompile_packages(path: str) -> None:
    """Archive the byte code of the wheels' modules that a first answer uses, to lay over site-packages."""
    folder = site.getsitepackages()[0]
    with ZipFile(path, "w") as compiled:
        for origin in sorted(_origins_in_use()):
            if origin.startswith(folder):
                name = cache_from_source(origin).removeprefix(f"{folder}/")
                _add(compiled, name, _byte_code(Path(origin).read_bytes(), origin))


def precompile_library(stock_path: str, path: str) -> None:
    """Copy the standard library, with byte code in place of the source of every module in use."""
    ours = [module.name for module in pkgutil.walk_packages(gridlens.__path__, "gridlens.")]
    for name in ours + ALSO_USED:
        if not name.startswith(("gridlens.cli", "gridlens.__main__")):
            importlib.import_module(name)
    library, used = next(entry for entry in sys.path if entry.endswith(".zip")), _origins_in_use()
    with ZipFile(stock_path) as stock, ZipFile(path, "w") as compiled:
        for name in stock.namelist():
            source, origin = stock.read(name), f"{library}/{name}"
            if origin in used:
                _add(compiled, f"{name}c", _byte_code(source, origin))
            else:
                _add(compiled, name, source)


def _origins_in_use() -> set[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {spec.origin for spec in specs if spec and spec.origin}


def _add(archive: ZipFile, name: str, contents: bytes) -> None:
    # A ZipInfo has a fixed date, so the same sources give the same archive.
    archive.writestr(ZipInfo(name), contents, ZIP_DEFLATED)


def _byte_code(source: bytes, origin: str) -> bytes:
    Path("/tmp/module.py").write_bytes(source)
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/module.py", "/tmp/module.pyc", origin, doraise=True, invalidation_mode=mode)
    return Path("/tmp/module.pyc").read_bytes()
