import shutil

import pytest

from gridlens.judge.dispatcher import Dispatcher
from gridlens.judge.limits import Limits
from gridlens.judge.orders import OUTPUT_LIMIT, Orders, Progress, Run, Source
from gridlens.judge.sources import language_of

PATIENCE = 120
COMPILERS = {"c": "gcc", "cpp": "g++", "java": "javac", "rust": "rustc"}
INSTALLED = {language for language, compiler in COMPILERS.items() if shutil.which(compiler)} | {"python", "command"}


def source_of(name, text):
    return Source(name, language_of(name), text)


def orders(awaited, builds=(), runs=(), discards=()):
    return Orders(list(discards), list(builds), list(runs), awaited, Progress("testing", "", None, 0))


def run_of(ticket, text=b"", **changes):
    """Of the program whose ticket is 0."""
    return Run(ticket, 0, text, PATIENCE, None, {}, False, False, (), {}, OUTPUT_LIMIT)._replace(**changes)


def drive(pool, judging):
    return pool.drive(judging, lambda _: None)


def build_and_run(pool, source, *inputs, kind="plain", **changes):
    """The build's outcome and, if that finished, those of the runs."""
    if source.language not in INSTALLED:
        pytest.skip(f"{COMPILERS[source.language]} is not installed")

    def judging():
        dispatcher = Dispatcher()
        program = dispatcher.build(source, kind)
        outcomes = [(yield from dispatcher.wait(program))]
        for text in inputs if outcomes[0].ending == "finished" else ():
            waiting = dispatcher.wait(ticket := dispatcher.run(program, text, Limits(PATIENCE, None)))
            [run] = next(waiting).runs
            outcomes.append((yield orders(ticket, runs=[run._replace(**changes)])))
        return outcomes

    return drive(pool, judging())
