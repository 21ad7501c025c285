"""Shrinking what a generator drew, as Hypothesis does, so that each smaller input is one that it can print."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from gridlens.custom.jury import Draw
from gridlens.custom.steps import lower_values, spans
from gridlens.judge.orders import Judging

Replay = Callable[[Sequence[Draw], Sequence[Draw]], Judging[tuple[list[Draw], bool]]]
"""Takes draws to try and the best so far. Returns the draws that the generator made, and whether they are better."""


class Shrinker:
    def __init__(self, draws: list[Draw], replay: Replay) -> None:
        self._draws, self._replay = draws, replay
        self._tried: set[int] = set()

    def shrink(self) -> Judging[None]:
        before = None
        while before != self._draws:
            before = self._draws
            yield from self._shorten_loops()
            yield from self._lower_draws()

    def _shorten_loops(self) -> Judging[None]:
        """A draw is a loop's count if the generator draws less once it is lowered. Other sites are passed over."""
        at, no_counts = 0, set()
        while at < len(self._draws):
            draws = self._draws
            site, value = draws[at]
            if value and site not in no_counts:
                made, _ = yield from self._replay(_lowered(draws, {at}, value - 1), ())
                if not (round_ := Counter(each for each, _ in draws) - Counter(each for each, _ in made)):
                    no_counts.add(site)
                elif (yield from self._try_any(_with_fewer_rounds(draws, at, round_))):
                    continue
            at += 1

    def _lower_draws(self) -> Judging[None]:
        """Lowers many draws at once, then equal ones together (a bug may need them equal), and then each alone."""
        for site in dict.fromkeys(site for site, _ in self._draws):
            places = [at for at, draw in enumerate(self._draws) if draw[0] == site]
            for span in spans(len(places)):
                yield from self._try_any(iter([_lowered(self._draws, set(places[span.start : span.stop]), 0)]))
            if len(places) != sum(draw[0] == site for draw in self._draws):
                return
        equal: dict[int, set[int]] = {}
        for at, (_, value) in enumerate(self._draws):
            equal.setdefault(value, set()).add(at)
        for chosen in [*equal.values(), *({at} for at in range(len(self._draws)))]:
            while (first := min(chosen)) < len(self._draws):
                values = lower_values(self._draws[first][1])
                if not (yield from self._try_any(_lowered(self._draws, chosen, value) for value in values)):
                    break

    def _try_any(self, candidates: Iterator[list[Draw]]) -> Judging[bool]:
        for draws in candidates:
            if draws != self._draws and hash(tuple(draws)) not in self._tried:
                self._tried.add(hash(tuple(draws)))
                made, is_better = yield from self._replay(draws, self._draws)
                if is_better:
                    self._draws = made
                    return True
        return False


def _lowered(draws: list[Draw], places: set[int], value: int) -> list[Draw]:
    return [(site, min(old, value) if at in places else old) for at, (site, old) in enumerate(draws)]


def _with_fewer_rounds(draws: list[Draw], count_at: int, round_: Counter[str]) -> Iterator[list[Draw]]:
    """Drops some iterations of the loops that a draw counts. `round_` has each site's draws per iteration."""
    count = draws[count_at][1]
    places = {site: [at for at in range(count_at + 1, len(draws)) if draws[at][0] == site] for site in round_}
    lead = min(round_, key=lambda site: places[site][:1] or [len(draws)])
    starts = [*places[lead][:: round_[lead]], len(draws)]
    if len(starts) == 1:
        return

    def without(dropped: set[int], rounds: int) -> list[Draw]:
        lowered = _lowered(draws, {count_at}, count - rounds)
        return [draw for at, draw in enumerate(lowered) if at not in dropped]

    yield without(set(), count)
    for span in spans(len(starts) - 1):
        if len(span) <= count:
            # Rounds may be spread over loops that follow each other, or be of any length within one loop.
            spread = {at for site, each in round_.items() for at in places[site][span.start * each : span.stop * each]}
            within = {at for at in range(starts[span.start], starts[span.stop]) if draws[at][0] in round_}
            yield without(spread, len(span))
            yield without(within, len(span))
            # Or a round is a column, with one draw in each row.
            if (width := len(starts) - 1) > 1 and round_[lead] > 1:
                yield without({at for number, at in enumerate(places[lead]) if number % width in span}, len(span))
