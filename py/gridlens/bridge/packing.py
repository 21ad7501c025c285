"""The request for a test pack, as one file to download."""

from io import BytesIO
from typing import TypedDict
from zipfile import ZIP_DEFLATED, ZipFile

from gridlens.grids.display import Job
from gridlens.grids.packs import Layout, how_to_use, pack_files, packed_tests
from gridlens.grids.registry import PROBLEMS


class Pack(TypedDict):
    name: str
    contents: bytes
    usage: str
    """How to use it, in plain text."""


def pack(problem: str, layout: Layout, decimal: bool) -> Job[Pack]:
    chosen, tests = PROBLEMS[problem], []
    for test in packed_tests(chosen, decimal):
        tests.append(test)
        yield 0.0
    files, usage = pack_files(chosen, tests, layout, decimal), how_to_use(chosen, layout, decimal)
    name = f"{problem}-{layout}{'-decimal' if decimal else ''}"
    if "" in files:
        return {"name": f"{name}.json", "contents": files[""], "usage": usage}
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        # The usage is not put in the pack, since some tools would take that file for a test.
        zipped.comment = usage.encode()
        for done, (path, contents) in enumerate(files.items()):
            zipped.writestr(path, contents)
            yield done / len(files)
    return {"name": f"{name}.zip", "contents": archive.getvalue(), "usage": usage}


REQUESTS = (pack,)
