"""Running generators to their end, and reading what the views send to the page."""

from fractions import Fraction

from gridlens.judge.orders import Build, Outcome


def value_of(exact):
    return Fraction(int(exact["numerator"]), int(exact["denominator"]))


def finish(job):
    """A job's result, and the events on the way."""
    steps = []
    return drive(job, steps.append), [step for step in steps if isinstance(step, dict)]


def drive(generator, reply):
    """A generator's result, when each thing that it yields is answered by `reply`."""
    try:
        step = next(generator)
        while True:
            step = generator.send(reply(step))
    except StopIteration as finished:
        return finished.value


def obey(judging, run, build=lambda order: Outcome("finished"), orders=lambda event: event):
    """The judge's result, with no processes: `run(order, built, stage)` gives the outcome of each awaited run."""
    given = {}

    def reply(event):
        step = orders(event)
        given.update({order.ticket: order for order in [*step.builds, *step.runs]})
        for ticket in step.discards:
            del given[ticket]
        order = given[step.awaited]
        if isinstance(order, Build):
            return build(order)
        return run(given.pop(order.ticket), given[order.program], step.progress.stage)

    return drive(judging, reply)
