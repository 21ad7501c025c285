"""The request for a test pack, as one file to download."""

from io import BytesIO
from typing import TypedDict
from zipfile import ZIP_DEFLATED, ZipFile

from gridlens.checking.packs import pack_files, packed_tests
from gridlens.display import Job
from gridlens.problems import PROBLEMS


class Pack(TypedDict):
    name: str
    contents: bytes


def pack(problem: str, layout: str, decimal: bool) -> Job[Pack]:
    tests = []
    for test in packed_tests(PROBLEMS[problem], decimal):
        tests.append(test)
        yield 0.0
    files = pack_files(tests, layout)
    if "" in files:
        return {"name": f"{problem}-{layout}.json", "contents": files[""]}
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        for done, (path, contents) in enumerate(files.items()):
            zipped.writestr(path, contents)
            yield done / len(files)
    return {"name": f"{problem}-{layout}.zip", "contents": archive.getvalue()}


REQUESTS = (pack,)
