"""What GCC takes and Clang refuses, each with the rewrite or header that means the same. No rewrite moves a line."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from gridlens.judge.gcc_compat.messages import Complaint, Files
from gridlens.judge.sources import bracketed_lists, code_of

Rewrite = Callable[[str, set[int]], str]
"""Gets a file's text, and the lines of it that the complaint is about."""

_MATHS = r"\b(?=(?:floor|ceil|round|fabs|sqrt|log2|log|log10|exp|pow|atan|acos)\s*\()"
_BOUND = r"\[(?:[^][]|\[[^][]*\])+\]"
_INITIALISED_ARRAY = re.compile(rf'(\w+)((?:\s*{_BOUND})+)(\s*=?\s*)(?:\{{|"[^"]*")')


def _everywhere(written: str, meant: str, text: str, _: set[int]) -> str:
    return re.sub(written, meant, text)


def _on_lines(written: str, meant: str, text: str, lines: set[int]) -> str:
    return "\n".join(re.sub(written, meant, each) if n in lines else each for n, each in enumerate(text.split("\n")))


def _initialise_arrays(text: str, lines: set[int]) -> str:
    """In `int a[n] = {1}`, a further declarator fills the array, since more of them may follow."""
    code = code_of(text)
    lists = bracketed_lists(code)

    def fills(row: str, depth: int, values: slice) -> Iterator[str]:
        items = lists[values.start].items if values.start in lists else []
        if depth > 1 and all(code[item.start] in '{"' for item in items):
            for index, item in enumerate(items):
                yield from fills(f"{row}[{index}]", depth - 1, item)
        elif not re.fullmatch(r"\{[\s0,]*\}\s*", code[values]):
            yield f"__gridlens_fill(&{row}{'[0]' * depth}, {text[values]})"

    for found in reversed(list(_INITIALISED_ARRAY.finditer(code))):
        name, depth, start = found[1], len(re.findall(_BOUND, found[2])), found.end(3)
        if lines.intersection(range(code.count("\n", 0, found.start()), code.count("\n", 0, start) + 1)):
            end = lists[start].end if start in lists else found.end()
            steps = [f"__gridlens_clear({name}{'[0]' * depth}, sizeof {name})", *fills(name, depth, slice(start, end))]
            declarator = f", *__gridlens_{name} = ({', '.join(steps)}, nullptr)"
            line_ends = "\n" * (text.count("\n", found.end(2), end) - declarator.count("\n"))
            text = text[: found.end(2)] + declarator + line_ends + text[end:]
    return text


# The keys are patterns in Clang's error message.
_REWRITES: dict[str, Rewrite] = {
    "type specifier": partial(_everywhere, r"(?m)((?:^|[;}])\s*)(?=main\s*\()", r"\1signed "),
    "return type of 'main'": partial(_everywhere, r"\bvoid(?=\s+main\b)", "signed"),
    "constant expression|variable length array|constant size": partial(_everywhere, _MATHS, "__gridlens_"),
    "variable-sized object may not be initialized": _initialise_arrays,
}
# GCC's sort takes an operator< that is not const. The keys are patterns in Clang's notes.
_COMPARISONS: dict[str, Rewrite] = {
    "not marked const": partial(_on_lines, r"\boperator\s*<\s*\([^()]*\)(?!\s*const)", r"\g<0> const"),
    "lose const qualifier": partial(_on_lines, r"(?<=[(,])(?!\s*const\b)(?=[\w\s:<>]+&)", "const "),
}
# Our headers, each for the rewritten text or the error that needs it.
_HEADERS = {
    "constant-maths.h": r"__gridlens_(?:floor|ceil|round|fabs|sqrt|log|exp|pow|atan|acos)\d*\s*\(",
    "array-initialiser.h": r"__gridlens_clear",
    "read-into-pointer.h": r"error: .*stream.*\bchar ?\*",
    "gnu-namespaces.h": r"error: expected namespace name.*\n.*\b(?:__gnu_(?:cxx|debug)|__detail|__cxx11)\b",
}


def rewrite_extensions(files: Files, errors: list[Complaint], has_plain_sort: bool) -> Files:
    """The page's own `sort` is changed to take what GCC's does."""
    notes = [place for each in errors if has_plain_sort and "std::__less<" in each.whole for place in each.places]
    for table, said in (_REWRITES, [place for each in errors for place in each.places[:1]]), (_COMPARISONS, notes):
        for words, rewrite in table.items():
            if places := [place for place in said if re.search(words, place.words)]:
                files = {
                    path: rewrite(text, {place.line for place in places if place.path == path})
                    for path, text in files.items()
                }
    return files


def headers_for(files: Files, message: str) -> list[str]:
    return [name for name, sign in _HEADERS.items() if re.search(sign, "\n".join([*files.values(), message]))]
