"""Compile errors that GCC on a judge would not give, told apart from a program's own."""

import re

from gridlens.judge.gcc_compat.messages import Complaint
from gridlens.judge.gcc_compat.wasm32 import PAGE

_NAMES_AS_MISSING = re.compile(
    r"(?:undeclared identifier|no \w+ named|unknown type name|undefined symbol:|undefined reference to) \W?(\w+)"
    r"|([\w./+]+)\W? (?:file not found|was not declared|No such file)"
)
# Each table has what is lacking, and words of the error. `missing:` stands before a name or header that was not found.
_ONLY_GCC_HAS = {
    "GCC's pb_ds and ext containers": (
        r"\b__gnu_(?:pbds|cxx)\b|missing:ext/(?:pb_ds/detail/.*|numeric|algorithm|hash_\w+|slist)$"
    ),
    "this library": r"missing:(?:bits/(?:stl_\w+|std_abs|c\+\+config|stdtr1c\+\+)\.h|tr[12]/.*|(?:omp|quadmath)\.h)$",
    "this extension of GCC's": (
        r"missing:(?:_Find_(?:first|next)|_M_\w+|_Float\d+|__(?:gcd|lg|detail|count[lr]_\w+|popcount|bit_\w+|float80))$"
    ),
    "basic_string of anything but characters": r"undefined template 'std::char_traits<",
    "this use of an array of variable length": r"variable-sized object may not|fields must have a constant size",
    "this function in constant expressions": (
        r"non-constexpr function '(?:a?(?:sin|cos|tan)h?|atan2|sqrt|cbrt|pow|exp2?|log\d*|ceil|floor|l*round|trunc"
        r"|hypot|f?abs|fmod)[lf]?[<']"
    ),
}
_ONLY_LINUX_HAS = {
    "x86 instructions": r"missing:(?:__?(?:mm\d*_|m\d{3}|builtin_(?:ia32|cpu)|rdtsc|pext|pdep)|\w+intrin\.h)",
    "this part of Linux": (
        r"missing:(?:(?:sys/\w+|alloca|execinfo)\.h|syscall|fork|alarm|(?:RLIMIT|SYS)_\w+|\w+_unlocked)$"
    ),
    "128-bit integers": r"missing:__u?int128(?:_t)?$|before .__int128|__int128. is not supported",
}
_PAGE_LACKS = {
    "this library": r"missing:(?:atcoder|boost)/",
    "assembly": r"\basm\b|invalid instruction",
    "setjmp": r"setjmp|jmp_buf",
    "a 64-bit size_t": (
        r"conflicting types(?=.*'(unsigned |)long')(?=.*'\1long long')|static assertion.*sizeof ?\((?:size_t|void ?\*)"
    ),
    "room for arrays of over 1280 MiB": r"memory too (?:small|large)",
    "the memory or the stack for this program": r"the compiler stopped",
}


def find_lack(errors: list[Complaint], is_c: bool, is_clang: bool, platform: str) -> str | None:
    """Goes by the first error, since later ones may only follow from it."""
    headline, _, suggestion = errors[0].headline.partition("; did you mean ")
    lines = [headline, *re.findall("deduced conflicting types.*|non-constexpr function.*", errors[0].whole)]
    # Where Clang suggests the same name, only its namespace was left out.
    if (found := _NAMES_AS_MISSING.search(headline)) and f"::{found[1]}'" not in suggestion:
        lines.append(f"missing:{found[1] or found[2]}")
    lines += [f"missing:{name}" for place in errors[0].places[:1] for name in re.findall(r"\w+intrin.h$", place.path)]
    if is_c and "function definition is not allowed" in headline:
        return None if any("expected '}'" in each.headline for each in errors) else "functions inside functions"
    tables = (_ONLY_GCC_HAS, is_clang), (_ONLY_LINUX_HAS, platform != "linux"), (_PAGE_LACKS, platform == PAGE)
    rows = [row for table, applies in tables if applies for row in table.items()]
    return next((lack for lack, words in rows for line in lines if re.search(words, line)), None)
