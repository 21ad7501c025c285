"""The faulty line of a C, C++ or Rust program, read from what its compiler or a checked build printed."""

import re
from collections.abc import Callable
from typing import NamedTuple


class Fault(NamedTuple):
    line: int
    what: str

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


def _type(found: re.Match[str]) -> str:
    return found["type"].replace("long int", "long").replace("short int", "short")


def _index(number: str, container: str) -> str:
    return f"index {number} is {'before the start' if number.startswith('-') else 'past the end'} of this {container}"


# The first that matches is used, so the general ones come last.
_WORDINGS: dict[str, Callable[[re.Match[str]], str]] = {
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
    r"runtime error: index (-?\d+) out of bounds": lambda found: _index(found[1], "array"),
    r"out-of-bounds\s+index\s+(-?\d+)": lambda found: _index(found[1], "container"),
    r"runtime error: division by zero|Sanitizer: FPE": lambda _: "this divides by zero",
    r"runtime error: shift exponent (-?\d+)": lambda found: f"a shift by {found[1]} is outside this type's width",
    r"reached the end of a value-returning function": lambda _: "this function ends without returning a value",
    r"runtime error: variable length array bound": lambda _: "this array's length is not positive",
    r"runtime error: .*null pointer": lambda _: "this uses a null pointer",
    r"Sanitizer: stack-overflow": lambda _: "the stack runs out here, from deep recursion or a large local array",
    r"Sanitizer: [\w-]*buffer-(?:over|under)flow": lambda _: "this reaches outside an array",
    r"Sanitizer: [\w-]*use-after": lambda _: "this uses memory that has been released",
    r"Sanitizer: (?:SEGV|BUS)": lambda _: "this reaches memory that is not the program's",
    r"terminate called after throwing an instance of '(.+)'": lambda found: f"this throws {found[1]}",
    r"In function:[\s\S]*?\nError: ([^.]+)": lambda found: f"this is an {' '.join(found[1].split())}",
    r"Assertion '!(?:this->)?empty\(\)' failed": lambda _: "this container is empty",
    r"Assertion '__\w+ <=? (?:this->)?size\(\)' failed": lambda _: "this index is past the end",
    r"Assertion .*failed": lambda _: "an assertion fails here",
}


def find_fault(report: str, file: str) -> Fault | None:
    """What a sanitizer, or Rust's overflow checks, reported about the source file of this name."""
    for pattern, wording in _WORDINGS.items():
        if found := re.search(pattern, report):
            # The program's own debug output may name lines too, and comes before.
            line = first_line(report[report.rfind("\n", 0, found.start()) + 1 :], file)
            return Fault(line, wording(found)) if line else None
    return None


def find_bad_access(report: str, file: str) -> Fault | None:
    """A fault that is a runtime error even where the output is right."""
    found = re.search(r"^.*(?:out.of.bounds|null pointer|AddressSanitizer|Assertion '|In function:)", report, re.M)
    return found and find_fault(report[found.start() :], file)


def first_line(report: str, file: str) -> int | None:
    """Stack traces begin at the innermost call, so a fault inside a library gets the line that called it."""
    found = re.search(rf"(?<![\w.-]){re.escape(file)}:(\d+)", report)
    return int(found[1]) if found else None


def error_line(message: str, file: str) -> int | None:
    """The line of a compiler's first error or, where that is inside a header, the line that led there."""
    message = re.sub(r"^(?:In file included)? +from .*", "", message, flags=re.MULTILINE)
    first_error = re.search(r"^.*\berror\b.*", message, re.MULTILINE)
    return (first_error and first_line(first_error[0], file)) or first_line(message, file)
