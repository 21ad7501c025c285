"""Reads the compiler's message, and either builds a rewritten source or gives the final outcome."""

import re
from collections.abc import Callable, Generator
from functools import cached_property
from typing import NamedTuple

from gridlens.judge.gcc_compat import wasm32
from gridlens.judge.gcc_compat.argument_order import find_unordered_call
from gridlens.judge.gcc_compat.extensions import headers_for, rewrite_extensions
from gridlens.judge.gcc_compat.formats import format_mismatches, rewrite_formats
from gridlens.judge.gcc_compat.lacks import find_lack
from gridlens.judge.gcc_compat.messages import Complaint, Files, as_written, complaints_in, line_at
from gridlens.judge.languages import recognise
from gridlens.judge.orders import Build, BuildKind, Language, Outcome, Source
from gridlens.judge.sources import code_of, units_of

_MOST_BUILDS = 10
# The page has it precompiled, and so gives it to every program at first.
_EVERYTHING = "bits/stdc++.h"
_NAME_CLASH = "reference to .* is ambiguous|as different kind of symbol"
_POSSIBLE_NAME_CLASH = f"{_NAME_CLASH}|is ambiguous|redefinition|conflicts|cannot be overloaded"
_PAGE_LACKS = "The page's compiler lacks {}."
_COMPUTER_LACKS = "This computer's compiler lacks {}. Check it with GCC on Linux."
_FORGIVEN = "That may work on a judge, but not here."
_WRONG_FORMAT = f"a printf or scanf format does not match its argument's type. {_FORGIVEN} Make them match."
_WRONG_CALL = (
    f"The program calls a function with arguments of the wrong types. {_FORGIVEN} Declare the function before the call."
)
_UNORDERED_CALL = (
    "the order of a call's arguments matters. A judge's GCC evaluates them from the right, and this compiler from the "
    "left. Put each argument in a variable before the call."
)

Building = Generator[Build, Outcome, Outcome]
"""Its builds have no tickets yet. The program comes from the last build that is not just a syntax check."""


class Recipe(NamedTuple):
    language: Language
    files: Files
    headers: tuple[str, ...] = ()
    is_widened: bool = False

    def compiled(self) -> Files:
        return _each(self.files, wasm32.widen_long) if self.is_widened else self.files


class _Attempt(NamedTuple):
    recipe: Recipe
    outcome: Outcome
    errors: list[Complaint]


class Builder:
    def __init__(self, source: Source, kind: BuildKind, platform: str, known: dict[str, tuple[Source, Recipe]]) -> None:
        """`known` has the recipes that worked, by name, for other kinds of build and for edited versions."""
        self._source, self._kind, self._platform, self._known = source, kind, platform, known
        self._written: Files = {**source.beside, source.name: source.text.removeprefix("\ufeff")}
        self._in_page = platform == wasm32.PAGE

    @cached_property
    def _code(self) -> str:
        return code_of("\n".join(self._written.values()))

    def build(self) -> Building:
        source = self._source
        if source.language not in ("c", "cpp"):
            return (yield Build(0, source, self._kind, units_of(source)))
        attempts = yield from self._attempts(source.language)
        if source.language == "c" and attempts[-1].outcome.ending == "not-compiled" and self._kind != "quick":
            # Much C++ includes only C's headers, or lies in a .c file.
            as_cpp = yield from self._attempts("cpp")
            _, outcome, errors = as_cpp[-1]
            has_fewer_errors = outcome.ending == "not-compiled" and len(errors) < len(attempts[-1].errors)
            if outcome.ending == "finished" or has_fewer_errors or recognise(self._code) == "cpp":
                attempts = as_cpp
        recipe, outcome, errors = attempts[-1]
        if outcome.ending != "finished":
            return self._failure(attempts) if errors and outcome.ending == "not-compiled" else outcome
        self._known.setdefault(source.name, (source, recipe))
        if self._kind != "plain":
            return Outcome("finished")
        compiled = next(each.recipe for each in attempts if each.outcome.ending == "finished")
        return (yield from self._check_longs(compiled)) or self._doubt(outcome.stderr) or Outcome("finished")

    def _attempts(self, language: Language) -> Generator[Build, Outcome, list[_Attempt]]:
        attempts: list[_Attempt] = []
        untried = self._known_recipes() or [self._first_recipe(language)]
        while untried and len(attempts) < _MOST_BUILDS:
            outcome = yield self._order(untried[0], self._kind)
            attempts.append(_Attempt(untried[0], outcome, complaints_in(outcome.stderr)))
            tried = [each.recipe for each in attempts]
            untried = [recipe for recipe in self._next_recipes(*attempts[-1]) if recipe not in tried]
        return attempts

    def _known_recipes(self) -> list[Recipe]:
        source, recipe = self._known.get(self._source.name, (None, None))
        if recipe and source != self._source and self._kind == "quick":
            return [self._first_recipe(recipe.language)._replace(headers=recipe.headers, is_widened=recipe.is_widened)]
        return [recipe] if recipe and source == self._source else []

    def _first_recipe(self, language: Language) -> Recipe:
        files, headers = self._written, []
        if self._in_page and language == "cpp":
            files, headers = _each(files, wasm32.mark_tries), [_EVERYTHING, *wasm32.rare_headers(self._code)]
        return Recipe(language, files, tuple(headers), self._in_page and _each(files, wasm32.widen_long) != files)

    def _next_recipes(self, recipe: Recipe, outcome: Outcome, errors: list[Complaint]) -> list[Recipe]:
        """The likeliest first."""
        if outcome.ending == "finished":
            files = rewrite_formats(compiled := recipe.compiled(), outcome.stderr)
            return [recipe._replace(files=files, is_widened=False)] if files != compiled else []
        is_clang = self._is_clang(outcome)
        files = rewrite_extensions(recipe.files, errors, not self._in_page) if is_clang else recipe.files
        lacks_gcd = is_clang and not self._in_page and re.search(r"\b__(?:gcd|lg)\b", outcome.stderr)
        headers = [*([_EVERYTHING] if lacks_gcd else []), *recipe.headers, *headers_for(files, outcome.stderr)]
        rewritten = recipe._replace(files=files, headers=() if recipe.language == "c" else (*dict.fromkeys(headers),))
        if rewritten != recipe or self._kind == "quick" or not errors:
            # A build that was started early may have begun before any recipe was known.
            return [*self._known_recipes(), rewritten]
        # It may have overloads for both long and long long, or use a name such as `rank` from a header that it lacks.
        narrow, bare = recipe._replace(is_widened=False), recipe._replace(headers=tuple(headers_for(files, "")))
        headlines = "\n".join(each.headline for each in errors)
        if not self._in_page or _EVERYTHING in str(files) or not re.search(_POSSIBLE_NAME_CLASH, headlines):
            return [*self._known_recipes(), narrow]
        return [bare, narrow] if re.search(_NAME_CLASH, headlines) else [narrow, bare]

    def _failure(self, attempts: list[_Attempt]) -> Outcome:
        """The user is blamed only for errors that no rewrite made, and that arise with either width of `long`."""
        recipe, outcome, errors = attempts[-1]
        at_first = {error.identity() for error in attempts[0].errors}
        when_wide = [{error.identity() for error in each.errors} for each in attempts if each.recipe.is_widened][-1:]

        def is_own(error: Complaint) -> bool:
            is_untouched = all(line_at(place, self._written) == line_at(place, recipe.files) for place in error.places)
            names_ours = any("__gridlens" in place.words for place in error.places)
            is_old = is_untouched or error.identity() in at_first
            return is_old and not names_ours and all(error.identity() in each for each in when_wide)

        own = errors if self._kind == "quick" else list(filter(is_own, errors))
        lack = find_lack(own or errors, self._source.language == "c", self._is_clang(outcome), self._platform)
        if not own:
            recipe, outcome, errors = next((each for each in attempts if not each.recipe.is_widened), attempts[0])
        message = outcome.stderr if own in ([], errors) else "".join(each.whole for each in own)
        outcome = outcome._replace(stderr=as_written(message, self._written, recipe.compiled()))
        if lack or not own:
            cause = _PAGE_LACKS if self._in_page else _COMPUTER_LACKS
            return Outcome("unsupported", stderr=outcome.stderr, cause=cause.format(lack or "this extension of GCC's"))
        if self._in_page and "array is too large" in own[0].headline:
            return outcome._replace(
                cause="An array needs over 4 GiB, which is far past the memory limit. Make it smaller."
            )
        return outcome if own == errors else outcome._replace(line=None)

    def _check_longs(self, recipe: Recipe) -> Generator[Build, Outcome, Outcome | None]:
        """In the page, `long`, `int64_t` and `long long` are one type, which hides such errors as `max(1L, 1LL)`."""
        if not (self._in_page and recipe.language == "cpp" and wasm32.may_mix_longs(self._code)):
            return None
        distinct = Recipe("cpp", _each(recipe.files, wasm32.with_linux_longs), recipe.headers)
        outcome = yield self._order(distinct, "syntax")
        message = "".join(error.whole for error in complaints_in(outcome.stderr) if wasm32.mixes_longs(error))
        message = as_written(message, self._written, distinct.files).replace("'ptrdiff_t", "'int64_t")
        cause = "On a judge, long and int64_t are one type, and long long is another. Use long long throughout."
        return outcome._replace(stderr=message, cause=cause) if message else None

    def _doubt(self, warnings: str) -> Outcome | None:
        """Why a program that compiled may not run as it would on a judge."""
        # The page's linker would let this pass, and the program would only trap.
        if self._in_page and not re.search(r"\bmain\b", self._code):
            return Outcome("not-compiled", stderr="error: the program has no main function")
        if "signature mismatch" in warnings:
            return Outcome("unsupported", cause=_WRONG_CALL)
        garbled = (warning.places[0] for warning, _ in format_mismatches(warnings) if "stderr" not in warning.whole)
        doubts = [(place.path, place.line + 1, _WRONG_FORMAT) for place in garbled]
        for path in [self._source.name, *units_of(self._source)] if self._platform in (wasm32.PAGE, "darwin") else []:
            doubts += [(path, line, _UNORDERED_CALL)] if (line := find_unordered_call(self._written[path])) else []
        for path, line, reason in doubts:
            if path == self._source.name:
                return Outcome("unsupported", cause=f"On line {line}, {reason}", line=line)
            return Outcome("unsupported", cause=f"On line {line} of {path}, {reason}")
        return None

    def _is_clang(self, outcome: Outcome) -> bool:
        return self._in_page or bool(re.search(r"(?m)^\d+ errors? generated", outcome.stderr))

    def _order(self, recipe: Recipe, kind: BuildKind) -> Build:
        beside = dict(recipe.compiled())
        source = Source(self._source.name, recipe.language, beside.pop(self._source.name), beside)
        return Build(0, source, kind, units_of(self._source), recipe.headers)


def _each(files: Files, rewrite: Callable[[str], str]) -> Files:
    return {path: rewrite(text) for path, text in files.items()}
