"""Failures that a judge would not have seen, because size_t and similar types have only 32 bits in the browser."""

import re

from gridlens.judge.faults import find_bad_access
from gridlens.judge.orders import BuildKind, Judging, Outcome
from gridlens.judge.submission import Submission
from gridlens.judge.verdicts import Tested

# As web/src/runtime/runners/cpp/library/undefined.cpp words it.
_NARROW = r":(\d+): runtime error: 32 bits are too few for this (signed|unsigned) value"
_SIZE_TYPE = re.compile(r"\b(?:std::)?(?:size_t|uintptr_t)\b")
_PART = r"\w+(?:\[(?:[^][]|\[[^][]*\])*\])*"
_SIZE = re.compile(rf"(?<![\w.>:])(?:(?:{_PART}(?:\.|->))+(?:size|length)\(\)|(?:std::)?(?:size|strlen)\({_PART}\))")


def find_browser_limit(submission: Submission, failure: Tested, checked: Outcome | None) -> Judging[Outcome | None]:
    """An "unsupported" outcome, if the browser is shown to be the cause. `checked` is the checked build's rerun.

    An unsigned value often wraps harmlessly, as in a hash. So the case is tried again with 64-bit sizes.
    """
    if not checked or not (wraps := re.findall(re.escape(submission.source.name) + _NARROW, checked.stderr)):
        return None
    signed = [line for line, sign in wraps if sign == "signed"]
    if not signed and (yield from _fails_when_widened(submission, failure, checked)):
        return None
    line = int(signed[0] if signed else wraps[0][0])
    cause = (
        f"On line {line}, a value is too large for size_t or a similar type, which has 32 bits here and 64 on a judge."
    )
    return Outcome("unsupported", cause=f"{cause} Use long long there.", line=line)


def _fails_when_widened(submission: Submission, failure: Tested, checked: Outcome) -> Judging[bool]:
    source = submission.source
    widened = Submission(source._replace(text=_widen_sizes(source.text)), submission.rules, submission.dispatcher)
    # A plain build may survive a bad access by luck.
    kinds: list[BuildKind] = ["checked", "plain"] if find_bad_access(checked.stderr, source.name) else ["plain"]
    fails = False
    for kind in kinds:
        if not fails and (yield from widened.build(kind)).ending == "finished":
            fails = not (yield from widened.run(failure.case, "experimenting", kind=kind)).passed
    widened.discard()
    return fails


def _widen_sizes(text: str) -> str:
    text = _SIZE.sub(r"(0ULL + \g<0>)", text)
    # uint64_t may not be declared, and a cast such as size_t(x) needs a type of one word.
    return _SIZE_TYPE.sub("__typeof__(unsigned long long)", text)
