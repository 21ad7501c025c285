"""The page's one way into Python. It is private: the page and the wheel are always built together.

A request is a typed function, named `group.function`. scripts/declarations.py turns the signatures into the
page's types. A request that is a generator is a job: it runs a slice at a time, and goes on at each `resume`.
"""

from collections.abc import Callable, Generator, Sequence
from importlib import import_module
from itertools import count
from time import monotonic
from typing import Any, Literal, TypedDict, get_args, get_origin, get_type_hints

from gridlens.bridge import solving
from gridlens.bridge.wire import Message, NotHeld, decode, encode
from gridlens.errors import InputError
from gridlens.grids.registry import PROBLEMS

_SLICE_SECONDS = 0.025
# Each job is kept with the type of response that it expects.
_jobs: dict[int, tuple[Generator[object, object, object], object]] = {}
_job_numbers = count(1)


class Done(TypedDict):
    kind: Literal["done"]
    reply: object


class Refused(TypedDict):
    kind: Literal["refused"]
    refusal: solving.Refusal


class Lacking(TypedDict):
    kind: Literal["lacking"]
    problem: str


class Progressed(TypedDict):
    kind: Literal["progressed"]
    job: int
    portion: float


class Reported(TypedDict):
    kind: Literal["reported"]
    job: int
    event: object


Step = Done | Refused | Lacking | Progressed | Reported


def groups() -> list[str]:
    return ["solving", "checking", "packing", "grading", "fixing", "own", *PROBLEMS]


def requests_in(group: str) -> dict[str, Callable[..., object]]:
    """A group's modules are imported at its first request."""
    requests: Sequence[Callable[..., object]]
    if group == "solving":
        requests = solving.REQUESTS
    elif group in PROBLEMS:
        requests = (*PROBLEMS[group].views.VIEWS, *PROBLEMS[group].lesson.DIAGRAMS)
    else:
        requests = import_module(f"gridlens.bridge.{group}").REQUESTS
    return {request.__name__: request for request in requests}


def begin(name: str, arguments: str, data: bytes | memoryview) -> Message:
    group, _, function = name.partition(".")
    request, number = requests_in(group)[function], next(_job_numbers)
    kinds = get_type_hints(request)
    response = get_args(kinds["return"])[1] if get_origin(kinds["return"]) is Generator else None
    _jobs[number] = _as_job(request, decode(arguments, data, kinds)), response
    return resume(number, "null")


def resume(number: int, response: str) -> Message:
    """`response` is the page's answer to the job's last event."""
    return encode(_run_slice(number, response))


def cancel(number: int) -> None:
    _jobs.pop(number, None)


def _as_job(request: Callable[..., object], arguments: dict[str, Any]) -> Generator[object, object, object]:
    reply = request(**arguments)
    return (yield from reply) if isinstance(reply, Generator) else reply


def _run_slice(number: int, response: str) -> Step:
    (job, kind), deadline = _jobs.pop(number), monotonic() + _SLICE_SECONDS
    try:
        yielded = job.send(decode(response, b"", kind))
        while isinstance(yielded, float) and monotonic() < deadline:
            yielded = next(job)
    except StopIteration as finished:
        return Done(kind="done", reply=finished.value)
    except InputError as error:
        return Refused(kind="refused", refusal=solving.refusal(error))
    except NotHeld as lack:
        return Lacking(kind="lacking", problem=str(lack))
    _jobs[number] = job, kind
    if isinstance(yielded, float):
        return Progressed(kind="progressed", job=number, portion=yielded)
    return Reported(kind="reported", job=number, event=yielded)
