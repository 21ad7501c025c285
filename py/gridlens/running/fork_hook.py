"""The user's Python runs this as `sitecustomize` while it starts, and stays in it as a fork server.

Only a forked copy returns from here. It goes on to open and run the solution, as that Python would have done.
It must import nothing of Gridlens, which a solution may not read.
"""

import _socket
import gc
import os
import sys

_THREE_DESCRIPTORS = 12


def _step_aside() -> None:
    """Leaves the search path as it would have been, and loads the `sitecustomize` that this one hides."""
    folder, _, rest = os.environ.pop("PYTHONPATH").partition(os.pathsep)
    sys.path.remove(folder)
    if rest:
        os.environ["PYTHONPATH"] = rest
    own = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = own


def _serve() -> None:
    descriptor, *modules = os.environ.pop("GRIDLENS_FORK_SERVER").split()
    _step_aside()
    for module in modules:
        __import__(module)
    # A collection would otherwise write to every object, and so copy its page.
    gc.freeze()
    supervisor = _socket.socket(fileno=int(descriptor))
    while attached := supervisor.recvmsg(1, _socket.CMSG_SPACE(_THREE_DESCRIPTORS))[1]:
        streams = list(memoryview(attached[0][2]).cast("i"))
        if not (parent := os.fork()):
            # The run's parent ends at once, so that the supervisor adopts it and can measure it.
            if run := os.fork():
                supervisor.send(b"%d" % run)
                os._exit(0)
            supervisor.close()
            os.setsid()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
                os.close(stream)
            return
        os.waitpid(parent, 0)
        for stream in streams:
            os.close(stream)
        supervisor.send(b"\n")
    os._exit(0)


if __name__ == "sitecustomize":
    _serve()
