"""What a judge's Python has and the browser's lacks."""

import array
import atexit
import math
import signal
import sys
import time
from types import ModuleType, SimpleNamespace
from typing import Self

_RESOURCES = ["CPU", "FSIZE", "DATA", "STACK", "CORE", "RSS", "NPROC", "NOFILE", "MEMLOCK", "AS"]
_USAGES = "stime maxrss ixrss idrss isrss minflt majflt nswap inblock oublock msgsnd msgrcv nsignals nvcsw nivcsw"

_start = 0.0
alarm_time = array.array("d", [math.inf])
"""By `time.time`. The worker reads it, and sends SIGALRM when it comes."""


def ignore(*_args: object, **_kwargs: object) -> int:
    return 0


def install() -> None:
    def alarm(seconds: float) -> int:
        alarm_time[0] = time.time() + seconds if seconds else math.inf
        return 0

    def setitimer(_which: int, seconds: float, _interval: float = 0) -> tuple[float, float]:
        return alarm(seconds), 0

    vars(signal).update(alarm=alarm, setitimer=setitimer, ITIMER_REAL=0)
    vars(time).update(process_time=lambda: time.perf_counter() - _start)
    sys.modules["resource"] = _resource()
    atexit._clear()
    _use_pure_python_cache()


def start_clock() -> None:
    """A process's CPU time begins at zero, and programs that watch their time limit rely on that."""
    global _start
    _start = time.perf_counter()


def pose_as_judge() -> None:
    """A judge's Python is a 64-bit one on Linux. Modules imported before this keep the real values."""

    class Array(array.array):  # type: ignore[type-arg]
        __slots__ = ()

        def __new__(cls, typecode: str, *initializer: bytes) -> Self:
            return super().__new__(cls, {"l": "q", "L": "Q"}.get(typecode, typecode), *initializer)

    Array.__name__ = "array"
    vars(array).update(array=Array)
    if ctypes := sys.modules.get("ctypes"):
        vars(ctypes).update(c_long=ctypes.c_int64, c_ulong=ctypes.c_uint64)
    vars(sys).update(maxsize=2**63 - 1, platform="linux")


def _resource() -> ModuleType:
    def getrusage(_who: int) -> SimpleNamespace:
        return SimpleNamespace(ru_utime=time.process_time(), **{f"ru_{name}": 0 for name in _USAGES.split()})

    resource = ModuleType("resource")
    vars(resource).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(_RESOURCES)},
        RLIM_INFINITY=-1,
        RUSAGE_SELF=0,
        RUSAGE_CHILDREN=-1,
        error=OSError,
        getpagesize=lambda: 4096,
        getrlimit=lambda _: (-1, -1),
        getrusage=getrusage,
        setrlimit=ignore,
    )
    return resource


def _use_pure_python_cache() -> None:
    """The C cache recurses on the browser's own stack, which overflows a few hundred calls deep."""
    accelerator, accelerated = sys.modules["_functools"], sys.modules.pop("functools")
    vars(accelerator).pop("_lru_cache_wrapper", None)
    vars(accelerated)["_lru_cache_wrapper"] = vars(__import__("functools"))["_lru_cache_wrapper"]
    sys.modules["functools"] = accelerated
