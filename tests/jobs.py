"""Running generators to their end, and reading what the views send to the page."""

from fractions import Fraction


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
