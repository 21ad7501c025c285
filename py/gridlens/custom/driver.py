"""Runs a Python generator, and records or replays what it draws from `random`. jury.py gives the protocol.

This file's text is itself run as a program, and confined as one, so it imports nothing of Gridlens.

A draw is a whole number, where 0 gives the simplest result. Its site is the place in the generator that asked for it.
Each site replays its own draws, so a loop that gets shorter leaves the draws of the others where they were.
"""

import atexit
import json
import linecache
import os
import random
import sys
import traceback
from collections import defaultdict, deque
from contextlib import suppress
from types import FrameType, ModuleType
from typing import Any

MOST_RECORDED = 20_000
# A loop that waits for a new value would never end if all draws were small.
MOST_CAPPED = 200
FLOAT_STEPS = 2**53
DEEPEST_SITE = 4


class Draws:
    def __init__(self, seed: int, cap: int | None, replayed: list[tuple[str, int]]) -> None:
        self.record: list[tuple[str, int]] = []
        self.below, self.cap, self.capped = random.Random(seed).randrange, cap, 0
        self.queues: defaultdict[str, deque[int]] = defaultdict(deque)
        for site, value in replayed:
            self.queues[site].append(value)

    def draw(self, count: int, is_size: bool = True) -> int:
        site = self.site() if len(self.record) < MOST_RECORDED else ""
        if queue := self.queues[site]:
            value = min(queue.popleft(), count - 1)
        elif self.cap and self.capped < MOST_CAPPED and (is_size or self.cap == 1):
            value, self.capped = self.below(min(count, self.cap)), self.capped + 1
        else:
            value = self.below(count)
        if site:
            self.record.append((site, value))
        return value

    def site(self) -> str:
        """A site includes its callers, since many generators draw everything through one helper."""
        frame: FrameType | None = sys._getframe()
        places: list[str] = []
        while frame and len(places) < DEEPEST_SITE:
            if frame.f_globals is not globals() and frame.f_globals is not vars(random):
                places.append(f"{frame.f_code.co_firstlineno}.{frame.f_lasti}")
            frame = frame.f_back
        return " ".join(places)


def take_over_random(draws: Draws) -> None:
    class Recorded(random.Random):
        def _randbelow(self, count: int) -> int:
            return draws.draw(count)

        def random(self) -> float:
            return draws.draw(FLOAT_STEPS, is_size=False) / FLOAT_STEPS

        def getrandbits(self, bits: int) -> int:
            return draws.draw(2**bits, is_size=False)

        def randint(self, a: int, b: int) -> int:
            return self.randrange(a, b + 1)

        def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
            if stop is None or step != 1 or not (type(start) is type(stop) is int and start < 0 < stop):
                return super().randrange(start, stop, step)
            # In the order 0, -1, 1, -2, 2 and so on, until one side runs out.
            value, reach = draws.draw(stop - start), min(-start, stop - 1)
            if value <= 2 * reach:
                return -(value + 1) // 2 if value % 2 else value // 2
            return value - reach if reach == -start else reach - value

    shared = Recorded()
    for name in random.__all__:
        setattr(random, name, Recorded if name.endswith("Random") else getattr(shared, name))


def main(name: str, text: str, marker: str) -> None:
    draws, stdout = Draws(*json.load(sys.stdin)), os.dup(1)
    take_over_random(draws)
    module: Any = ModuleType("__main__")
    module.__file__, sys.modules["generator_driver"] = sys.argv[0], sys.modules["__main__"]
    sys.modules["__main__"] = module

    @atexit.register
    def print_record() -> None:
        # This closes the files that it left open.
        vars(module).clear()
        with suppress(ValueError):
            sys.stdout.flush()
        with open(stdout, "w") as file:
            file.write(marker + json.dumps(draws.record))

    linecache.cache[name] = len(text), None, text.splitlines(keepends=True), name
    try:
        exec(compile(text, name, "exec", dont_inherit=True), vars(module))
    except Exception as error:
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        sys.exit(1)
