"""Runs inside Pyodide at build time. Compiling the standard library is most of a stock start-up."""

import importlib
import pkgutil
import py_compile
import sys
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


def precompile(stock_path: str, compiled_path: str) -> None:
    """Copy the archive, with byte code in place of the source of every module in use."""
    ours = [module.name for module in pkgutil.walk_packages(gridlens.__path__, "gridlens.")]
    for name in ours + ALSO_USED:
        if not name.startswith(("gridlens.cli", "gridlens.__main__")):
            importlib.import_module(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    used = {spec.origin for spec in specs if spec}
    library = next(entry for entry in sys.path if entry.endswith(".zip"))

    with ZipFile(stock_path) as stock, ZipFile(compiled_path, "w") as compiled:
        for name in stock.namelist():
            contents, origin = stock.read(name), f"{library}/{name}"
            if origin in used:
                name, contents = f"{name}c", _byte_code(contents, origin)
            # A ZipInfo has a fixed date, so the same sources give the same archive.
            compiled.writestr(ZipInfo(name), contents, ZIP_DEFLATED)


def _byte_code(source: bytes, origin: str) -> bytes:
    Path("/tmp/module.py").write_bytes(source)
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/module.py", "/tmp/module.pyc", origin, doraise=True, invalidation_mode=mode)
    return Path("/tmp/module.pyc").read_bytes()
