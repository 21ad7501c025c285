"""The names that Java insists on, whatever the source file was called."""

import re

from gridlens.judge.sources import code_of, java_package

_LANDMARK = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|sealed|strictfp)\s+)*)?"
    r"(?<![\w$.])(?:class|interface|enum|record)\s+(?P<name>[\w$]+)[^{};=]*\{"
    r"|(?P<main>\bvoid\s+main\s*\()|[{}]"
)


def java_names(source: str) -> tuple[str, str]:
    """The file's name, which is that of its public class, and the class that has `main`."""
    code = code_of(source)
    public = "Main"
    blocks: list[str] = []
    candidates = []
    for found in _LANDMARK.finditer(code):
        if found["main"]:
            takes_arguments = "String" in code[found.end() :].partition(")")[0]
            candidates.append((takes_arguments, "$".join(blocks)))
        elif found[0] == "}":
            del blocks[-1:]
        else:
            if found["public"] and not blocks:
                public = found["name"]
            blocks.append(found["name"] or "")
    _, main = max(candidates, key=lambda each: (each[0], each[1] == public), default=(False, ""))
    return f"{public}.java", ".".join([*java_package(source), main or public])
