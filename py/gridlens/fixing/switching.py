"""Puts many edits of a C or C++ program into one source, which is told at run time which of them to follow.

Each site becomes a choice between its own tokens and its variants. Each variant has a file name of its own, by
`#line`, so that the compiler's errors say which edits to leave out.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from functools import cache

from gridlens.fixing.c_syntax import CProgram, Site
from gridlens.fixing.syntax import Change, changed

# Declared under names of our own, since a header could clash with the program's names.
_PRELUDE = """\
#define GRIDLENS_QUOTED(prefix) #prefix
#define GRIDLENS_NAMED(prefix, name) __asm__(GRIDLENS_QUOTED(prefix) name)
#define GRIDLENS_IS(name) GRIDLENS_NAMED(__USER_LABEL_PREFIX__, name)
#ifdef __cplusplus
extern "C" {
#endif
char *gridlens_getenv(const char *) GRIDLENS_IS("getenv");
long long gridlens_strtoll(const char *, char **, int) GRIDLENS_IS("strtoll");
int gridlens_fflush(void *) GRIDLENS_IS("fflush");
void gridlens_exit(int) GRIDLENS_IS("_Exit");
int gridlens_fork(void) GRIDLENS_IS("fork");
int gridlens_waitpid(int, int *, int) GRIDLENS_IS("waitpid");
long long gridlens_lseek(int, long long, int) GRIDLENS_IS("lseek");
#ifdef __cplusplus
}
#endif
static long long gridlens_steps, gridlens_budget;
static int gridlens_edit, gridlens_sites[][MOST_SITES] = {SITES};
static int gridlens_at(int site) {
  if (++gridlens_steps > gridlens_budget) gridlens_exit(1);
  return ANY_SITE;
}
__attribute__((constructor(101))) static void gridlens_begin(void) {
  char *rest = gridlens_getenv("GRIDLENS_TRIALS");
  int status = 0;
  for (gridlens_budget = gridlens_strtoll(rest, &rest, 10); *rest;) {
    gridlens_edit = gridlens_strtoll(rest, &rest, 10);
    __builtin_printf("%s", MARKER);
    gridlens_fflush(0);
#if FORKS
    gridlens_lseek(0, 0, 0);
    if (!gridlens_fork()) return;
    gridlens_waitpid(-1, &status, 0);
    if (status) __builtin_printf("failed");
#else
    return;
#endif
  }
  gridlens_fflush(0);
  gridlens_exit(0);
}
__attribute__((destructor(101))) static void gridlens_end(void) {
  __builtin_printf("@steps %lld\\n", gridlens_steps);
  gridlens_fflush(0);
}
"""
_MOST_SITES = 3
_OWN_FILE = "\n#line \0 __BASE_FILE__\n"
_PRAGMA = re.compile(r"^[ \t]*#[ \t]*pragma\b.*", re.MULTILINE)

Variants = dict[Site, str]


class Switchboard:
    def __init__(self, program: CProgram) -> None:
        self._program = program
        self._starts, self._ends = [token.start for token in program.tokens], [token.end for token in program.tokens]
        self._sites = sorted(program.sites, key=lambda site: len(site.span))
        self._site_of = cache(self._smallest_site)

    def variants(self, changes: Sequence[Change]) -> Variants | None:
        """What the sites hold under this edit, if it can be made at run time."""
        spans = [self._tokens_of(change) for change in changes]
        sites = [self._site_of(span.start, span.stop) for span in spans]
        # A declaration can be switched only with its whole block, which may hold the other changes too.
        if not all(site and site.role != "block" for site in sites):
            sites = [self._site_of(min(span.start for span in spans), max(span.stop for span in spans))] * len(spans)
        variants = {}
        for site in dict.fromkeys(sites):
            if site is None:
                return None
            start, end = self._extent(site)
            own = [change for change, at in zip(changes, sites, strict=True) if at == site]
            # Adding or removing a line also changes blank space, which may be outside the site.
            inside = [Change(max(0, first - start), max(0, last - start), text) for first, last, text in own]
            variants[site] = changed(self._program.text[start:end], inside)
        return variants

    def source(self, edits: Mapping[int, Variants], marker: str, forks: bool) -> str:
        """The edits are numbered from 1. Conditions are always sites, so that loops count their steps."""
        choices: dict[Site, dict[int, str]] = {site: {} for site in self._sites if site.role == "condition"}
        for number, variants in edits.items():
            for site, text in variants.items():
                choices.setdefault(site, {})[number] = f'\n#line 1 "gridlens-edit-{number}"\n{_counted(text)}'
        numbers = {site: number for number, site in enumerate(choices, 1)}
        marks = []
        for site, texts in choices.items():
            (start, end), size = self._extent(site), len(site.span)
            opening, closing = _frame(site, f"gridlens_at({numbers[site]})", texts)
            # Where several meet, inner ones close, then outer ones, then a gap is filled, and then others open.
            if size:
                marks += [(start, 2, -size, opening), (end, 0, size, closing)]
            else:
                marks.append((start, 1, 0, opening + closing))
        text, pieces, done = self._program.text, [], 0
        for offset, *_, mark in sorted(marks):
            pieces += [text[done:offset], mark]
            done = offset
        table = [[numbers[site] for site in edits.get(number, ())] for number in range(max(edits, default=0) + 1)]
        return with_prelude("".join(pieces) + text[done:], marker, forks, table)

    def _tokens_of(self, change: Change) -> range:
        return range(bisect_left(self._starts, change.start), bisect_right(self._ends, change.end))

    def _smallest_site(self, start: int, stop: int) -> Site | None:
        return next((site for site in self._sites if site.span.start <= start and stop <= site.span.stop), None)

    def _extent(self, site: Site) -> tuple[int, int]:
        end = self._ends[site.span.stop - 1]
        return self._starts[site.span.start] if site.span else end, end


def with_prelude(text: str, marker: str, forks: bool, table: Sequence[Sequence[int]] = ((), ())) -> str:
    settings = {
        "MOST_SITES": str(_MOST_SITES),
        "SITES": ",".join("{" + ",".join(map(str, sites or [0])) + "}" for sites in table),
        "ANY_SITE": " || ".join(f"gridlens_sites[gridlens_edit][{each}] == site" for each in range(_MOST_SITES)),
        "MARKER": f'"{marker}"',
        "FORKS": str(int(forks)),
    }
    # A pragma could turn on optimisation, which makes the build slow.
    whole = re.sub(rf"\b({'|'.join(settings)})\b", lambda found: settings[found[0]], _PRELUDE) + _PRAGMA.sub("", text)
    return "\n".join(line.replace("\0", str(number + 2)) for number, line in enumerate(whole.split("\n")))


def rejected(message: str) -> set[int]:
    """The edits that a compiler complains of. An unknown name may follow from another's error, so those come last."""
    complaints = re.findall(r"^gridlens-edit-(\d+):\d+(.*)", message, re.MULTILINE)
    certain = {
        int(number) for number, text in complaints if not re.search("not declared|undeclared|note: (?!in )", text)
    }
    return certain or {int(number) for number, _ in complaints}


def _counted(variant: str) -> str:
    """A variant has no sites inside it to count the steps of its loops."""
    return re.sub(r"\bwhile\s*\(", r"\g<0>gridlens_at(-1), ", variant)


def _frame(site: Site, is_edited: str, variants: Mapping[int, str]) -> tuple[str, str]:
    """What goes before the site's own tokens, and what after."""
    if site.role in ("block", "statement"):
        others = "".join(f"if (gridlens_edit == {number}) {{{text}\n}}" for number, text in variants.items())
        return f"{{ if (!{is_edited}) {{", f"}} else {{{others}{_OWN_FILE}}} }}"
    cast = {"condition": "!!", "effect": "(void)", "value": f"(__typeof__({site.like}))"}[site.role]
    choices = [f"gridlens_edit == {number} ? {cast}({text}) : " for number, text in variants.items()]
    last = f"{cast}({[*variants.values()][-1]}){_OWN_FILE}" if variants else "0"
    return f"(!{is_edited} ? {cast}(", f") : {''.join(choices[:-1])}{last})"
