"""The faulty line of a C, C++ or Rust program, read from what its compiler or a checked build printed."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

Cause = Literal["undefined-behaviour", "failed-assertion", "uncaught-exception", "input-file"]


class Fault(NamedTuple):
    line: int
    what: str
    cause: Cause = "undefined-behaviour"

    @property
    def sentence(self) -> str:
        return f"line {self.line}: {self.what}."


_OPERATIONS = {
    **dict.fromkeys(("+", "add"), "addition"),
    **dict.fromkeys(("-", "subtract"), "subtraction"),
    **dict.fromkeys(("*", "multiply"), "multiplication"),
}
# Clang follows a typedef's name with the real one.
_TYPE = r"'(?:[^']+' \(aka ')?(?P<type>[^']+)'"
_NEXT_REPORT = re.compile(r"\n.*runtime error: ")


def _type(found: re.Match[str]) -> str:
    return found["type"].replace("long int", "long").replace("short int", "short")


def _index(number: str, container: str) -> str:
    return f"index {number} is {'before the start' if number.startswith('-') else 'past the end'} of this {container}"


_Wordings = dict[str, Callable[[re.Match[str]], str]]

# These are runtime errors even where the output is right.
_BAD_ACCESSES: _Wordings = {
    r"runtime error: index (-?\d+) out of bounds": lambda found: _index(found[1], "array"),
    r"(?:runtime error: |In function:[\s\S]*?\nError: attempt to subscript container with )"
    r"out-of-bounds\s+index\s+(-?\d+)": lambda found: _index(found[1], "container"),
    r"In function:[\s\S]*?\nError: (attempt to (?:access|dereference|subscript)[^.]+)": (
        lambda found: f"this is an {' '.join(found[1].split())}"
    ),
    r"Assertion '!(?:this->)?empty\(\)' failed|assertion .*failed: .*\bempty\b": lambda _: "this container is empty",
    r"Assertion '__\w+ <=? (?:this->)?size\(\)' failed|assertion .*failed: .*out.of.(?:bounds|range)": (
        lambda _: "this index is past the end"
    ),
    r"runtime error: .*null pointer": lambda _: "this uses a null pointer",
    r"runtime error: .*format needs an address": lambda _: "this passes a value where the format needs an address",
    r"Sanitizer: [\w-]*buffer-(?:over|under)flow": lambda _: "this reaches outside an array",
    r"Sanitizer: heap-use-after-free": lambda _: "this uses memory that has been released",
    r"Sanitizer: (?:SEGV|BUS)": lambda _: "this reaches memory that is not the program's",
}
_OTHER_UNDEFINED: _Wordings = {
    rf"signed integer overflow: \S+ ([-+*]) \S+ cannot be represented in type {_TYPE}": (
        lambda found: f"this {_OPERATIONS[found[1]]} overflows {_type(found)}"
    ),
    rf"runtime error: (negation|division) of .* cannot be represented in type {_TYPE}": (
        lambda found: f"this {found[1]} overflows {_type(found)}"
    ),
    rf"is outside the range of representable values of type {_TYPE}": (
        lambda found: f"this floating-point value does not fit in {_type(found)}"
    ),
    r"panicked at .*\s*attempt to (add|subtract|multiply) with overflow": (
        lambda found: f"this {_OPERATIONS[found[1]]} overflows"
    ),
    r"runtime error: division by zero|Sanitizer: FPE": lambda _: "this divides by zero",
    r"runtime error: shift exponent (-?\d+)": lambda found: f"a shift by {found[1]} is outside this type's width",
    r"reached the end of a value-returning function": lambda _: "this function ends without returning a value",
    r"runtime error: variable length array bound": lambda _: "this array's length is not positive",
    r"Sanitizer: stack-overflow": lambda _: "the stack runs out here, from deep recursion or a large local array",
    r"Sanitizer: stack-use-after": lambda _: "this uses a variable that no longer exists",
    r"In function:[\s\S]*?\nError: ([^.]+)": lambda found: f"the library complains: {' '.join(found[1].split())}",
    # The library quotes its own conditions with two apostrophes.
    r"Assertion '.*failed|\bassertion .*failed: ": lambda _: "this breaks a rule of the standard library",
}
_LEFTOVER_FILE: _Wordings = {
    r"runtime error: freopen of standard (\w+)": lambda found: f"this swaps standard {found[1]} for a file"
}
_ASSERTION: _Wordings = {r"Assertion (?:`.*' failed|failed: )": lambda _: "an assertion fails here"}
_EXCEPTION: _Wordings = {
    r"terminate called after throwing an instance of '(.+)'|due to uncaught exception of type ([\w:]+\w)": (
        lambda found: f"this throws {found[1] or found[2]}"
    )
}
_OTHERS: list[tuple[_Wordings, Cause]] = [
    (_OTHER_UNDEFINED, "undefined-behaviour"),
    (_ASSERTION, "failed-assertion"),
    (_EXCEPTION, "uncaught-exception"),
]


def find_fault(report: str, file: str) -> Fault | None:
    """The likeliest cause among what a checked build reported about the source file of this name.

    That is a leftover freopen, which spoils all that follows; else a bad access, since an overflow before it may be
    harmless; else the first fault.
    """
    return (
        _first(_faults(_LEFTOVER_FILE, "input-file", report, file))
        or find_bad_access(report, file)
        or _first(fault for wordings, cause in _OTHERS for fault in _faults(wordings, cause, report, file))
    )


def find_bad_access(report: str, file: str) -> Fault | None:
    """A fault that is a runtime error even where the output is right."""
    return _first(_faults(_BAD_ACCESSES, "undefined-behaviour", report, file))


def _faults(wordings: _Wordings, cause: Cause, report: str, file: str) -> Iterator[tuple[int, Fault]]:
    """Each with its place in the report."""
    for pattern, wording in wordings.items():
        for found in re.finditer(pattern, report):
            # The program's own debug output may name lines too, and comes before. The next report has its own.
            start = report.rfind("\n", 0, found.start()) + 1
            following = _NEXT_REPORT.search(report, found.end())
            if line := first_line(report[start : following and following.start()], file):
                yield start, Fault(line, wording(found), cause)
                break


def _first(faults: Iterator[tuple[int, Fault]]) -> Fault | None:
    return min(faults, key=lambda placed: placed[0], default=(0, None))[1]


def first_line(report: str, file: str) -> int | None:
    """Stack traces begin at the innermost call, so a fault inside a library gets the line that called it."""
    found = re.search(rf"(?<![\w.-]){re.escape(file)}:(\d+)", report)
    return int(found[1]) if found else None


def error_line(message: str, file: str) -> int | None:
    """The line of a compiler's first error or, where that is inside a header, the line that led there."""
    message = re.sub(r"^(?:In file included)? +from .*", "", message, flags=re.MULTILINE)
    first_error = re.search(r"^.*\berror\b.*", message, re.MULTILINE)
    return (first_error and first_line(first_error[0], file)) or first_line(message, file)
