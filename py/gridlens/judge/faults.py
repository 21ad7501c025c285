"""The faulty line of a C, C++ or Rust program, read from what its compiler or a checked build printed."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from gridlens.judge.hints import Hint

Cause = Literal["undefined-behaviour", "failed-assertion", "uncaught-exception", "input-file"]


class Fault(NamedTuple):
    line: int
    what: str
    advice: str
    cause: Cause = "undefined-behaviour"

    @property
    def sentence(self) -> str:
        return f"line {self.line}: {self.what}."

    def hint(self, from_tests: Hint | None) -> Hint:
        """Goes before any hint that the tests gave, which keeps its id."""
        text = f"Your program has a bug at {self.sentence} {self.advice}"
        return from_tests.after(f"{text} The tests also show that") if from_tests else Hint(self.cause, text)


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


def _overflow(operation: str, found: re.Match[str]) -> tuple[str, str]:
    wider = "__int128" if "long" in _type(found) else "long long"
    advice = (
        "Check the numbers that go into it." if "128" in _type(found) else f"Do it in a wider type, such as {wider}."
    )
    return f"this {operation} overflows {_type(found)}", advice


_Wordings = dict[str, Callable[[re.Match[str]], tuple[str, str]]]
"""For each pattern in a report: what went wrong, and what to do."""

_CHECK_INDEX = "Check the size, and how far the index can go."
_CHECK_CALL = "Check what this call requires of its arguments."

# These are runtime errors even where the output is right.
_BAD_ACCESSES: _Wordings = {
    r"runtime error: index (-?\d+) out of bounds": lambda found: (_index(found[1], "array"), _CHECK_INDEX),
    r"(?:runtime error: |In function:[\s\S]*?\nError: attempt to subscript container with )"
    r"out-of-bounds\s+index\s+(-?\d+)": lambda found: (_index(found[1], "container"), _CHECK_INDEX),
    r"In function:[\s\S]*?\nError: (attempt to (?:access|dereference|subscript)[^.]+)": (
        lambda found: (f"this is an {' '.join(found[1].split())}", "Check that the item exists before you use it.")
    ),
    r"Assertion '!(?:this->)?empty\(\)' failed|assertion .*failed: .*\bempty\b": lambda _: (
        "this container is empty",
        "Check that it has an item before you take one.",
    ),
    r"Assertion '__\w+ <=? (?:this->)?size\(\)' failed|assertion .*failed: .*out.of.(?:bounds|range)": (
        lambda _: ("this index is past the end", _CHECK_INDEX)
    ),
    r"runtime error: .*null pointer": lambda _: (
        "this uses a null pointer",
        "Check that the pointer is set, and that the item exists.",
    ),
    r"runtime error: .*format needs an address": lambda _: (
        "this passes a value where the format needs an address",
        "Look for a missing & before a variable.",
    ),
    r"Sanitizer: [\w-]*buffer-(?:over|under)flow": lambda _: ("this reaches outside an array", _CHECK_INDEX),
    r"Sanitizer: heap-use-after-free": lambda _: (
        "this uses memory that has been freed",
        "Look for a pointer or reference that is kept after its array is resized or freed.",
    ),
    r"Sanitizer: (?:SEGV|BUS)": lambda _: (
        "this uses memory that does not belong to the program",
        "Check each index and pointer on that line.",
    ),
}
_OTHER_UNDEFINED: _Wordings = {
    rf"signed integer overflow: \S+ ([-+*]) \S+ cannot be represented in type {_TYPE}": (
        lambda found: _overflow(_OPERATIONS[found[1]], found)
    ),
    rf"runtime error: (negation|division) of .* cannot be represented in type {_TYPE}": (
        lambda found: _overflow(found[1], found)
    ),
    rf"is outside the range of representable values of type {_TYPE}": (
        lambda found: (
            f"this floating-point value does not fit in {_type(found)}",
            "Check the value, or store it in a wider type.",
        )
    ),
    r"panicked at .*\s*attempt to (add|subtract|multiply) with overflow": (
        lambda found: (
            f"this {_OPERATIONS[found[1]]} overflows",
            "Use a wider type, or a signed one if the result can be negative.",
        )
    ),
    r"runtime error: division by zero|Sanitizer: FPE": lambda _: (
        "this divides by zero",
        "Find out when the divisor is 0, and handle that case first.",
    ),
    r"runtime error: shift exponent (-?\d+)": lambda found: (
        f"this type cannot be shifted by {found[1]} bits",
        "Check the amount, or shift a wider type, such as 1LL.",
    ),
    r"reached the end of a value-returning function": lambda _: (
        "this function ends without returning a value",
        "Add the missing return, or make the function void.",
    ),
    r"runtime error: variable length array bound": lambda _: (
        "this array's length is 0 or negative",
        "Check that the length is read before the array is declared.",
    ),
    r"Sanitizer: stack-overflow": lambda _: (
        "the stack runs out of memory here",
        "Look for very deep recursion, or a large array inside a function, which should be global.",
    ),
    r"Sanitizer: stack-use-after": lambda _: (
        "this uses a variable that no longer exists",
        "Do not keep a pointer or reference to a local variable after its block ends.",
    ),
    r"In function:[\s\S]*?\nError: ([^.]+)": lambda found: (
        f'the standard library reports "{" ".join(found[1].split())}"',
        _CHECK_CALL,
    ),
    # The library quotes its own conditions with two apostrophes.
    r"Assertion '.*failed|\bassertion .*failed: ": lambda _: (
        "this breaks a rule of the standard library",
        _CHECK_CALL,
    ),
}
_LEFTOVER_FILE: _Wordings = {
    r"runtime error: freopen of standard (\w+)": lambda found: (
        f"this swaps standard {found[1]} for a file",
        "Remove the call to freopen.",
    )
}
_ASSERTION: _Wordings = {
    r"Assertion (?:`.*' failed|failed: )": lambda _: (
        "an assertion fails here",
        "Print the values in its condition to see why it is false.",
    )
}
_EXCEPTION: _Wordings = {
    r"terminate called after throwing an instance of '(.+)'|due to uncaught exception of type ([\w:]+\w)": (
        lambda found: (f"this throws {found[1] or found[2]}", "Check the values that this line uses.")
    )
}
_OTHERS: list[tuple[_Wordings, Cause]] = [
    (_OTHER_UNDEFINED, "undefined-behaviour"),
    (_ASSERTION, "failed-assertion"),
    (_EXCEPTION, "uncaught-exception"),
]


def find_fault(report: str, file: str) -> Fault | None:
    """The likeliest cause among what a checked build reported about the source file of this name.

    A leftover freopen comes first, since everything after it goes wrong. Next comes a bad access, since an overflow
    before it may be harmless. Otherwise it is the first fault.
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
    """Yields each fault with its position in the report."""
    for pattern, wording in wordings.items():
        for found in re.finditer(pattern, report):
            # Search only this report: debug output before it, and the next report, may name other lines.
            start = report.rfind("\n", 0, found.start()) + 1
            following = _NEXT_REPORT.search(report, found.end())
            if line := first_line(report[start : following and following.start()], file):
                yield start, Fault(line, *wording(found), cause)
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
