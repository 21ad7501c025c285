// The checker's Python, under Node. It needs the build's cache.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPyodide } from "pyodide";
import { cacheFolder } from "../../../scripts/cache.js";
import { pythonFiles } from "../../../scripts/runtime.js";
import { Sandbox } from "../../../web/src/runtime/runners/python/sandbox.js";

const INPUT = new TextEncoder().encode("1\n7\n");
const files = await pythonFiles();

async function newSandbox() {
  const pyodide = await loadPyodide({ stdLibURL: `${cacheFolder}/library/solver` });
  return new Sandbox(pyodide, { ...files.python, ...files.checker });
}

let sandbox = await newSandbox();

/** Runs a program twice, as the second run is the one that a leak would spoil. */
async function outcomeOf(source, { seconds = 60 } = {}) {
  const failure = sandbox.load(source);
  if (failure) return failure;
  let result = sandbox.run(INPUT, seconds, 1000);
  if (!result.isSpent) {
    const first = result.outcome;
    result = sandbox.run(INPUT, seconds, 1000);
    assert.deepEqual({ ...result.outcome, cpu_seconds: 0 }, { ...first, cpu_seconds: 0 });
  }
  if (result.isSpent) sandbox = await newSandbox();
  return result.outcome;
}

const PRINT_SEVEN = {
  "open(0)": "print(open(0).read().split()[1])",
  "/dev/stdin and /dev/stdout": "open('/dev/stdout', 'w').write(open('/dev/stdin').read()[2:])",
  "/dev/fd/0": "print(open('/dev/fd/0').read().split()[1])",
  descriptors: "import os; os.write(1, os.read(0, os.fstat(0).st_size)[2:]); os.close(1); os.close(0)",
  buffers: "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read()[2:])",
  mmap: "import mmap; print(int(mmap.mmap(0, 0, access=mmap.ACCESS_READ).read()[2:]))",
  fileinput: "import fileinput; lines = fileinput.input(); next(lines); print(int(next(lines)))",
  "a wrapped stream": "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); input(); print(input())",
  "no terminal": "import sys; assert not sys.stdin.isatty() and not sys.stdout.isatty(); print(7)",
  atexit: "import atexit; input(); atexit.register(print, input()); exit()",
  "a finalizer": "class Out:\n    def __del__(self): print(7)\nout = Out()",
  "os._exit": "import os; print(7, flush=True); os._exit(0)",
  "its own file": "print(open(__file__).read()[-1])  # 7",
  "a byte order mark": "\ufeffprint(7)",
  "a coding line": "# coding: cp949\nprint(len('일곱') + 5)",
  "old line ends": "if True:\r\n    print(7)\r",
  resource:
    "import resource as r; r.setrlimit(r.RLIMIT_STACK, (-1, -1)); r.getrusage(r.RUSAGE_SELF).ru_maxrss; print(7)",
  "a clock from zero": "import time; assert 0 <= time.process_time() < 20; print(7)",
  "an alarm as a guard": "import signal; signal.alarm(50); print(7)",
  "an alarm that rings": `import signal, sys
signal.signal(signal.SIGALRM, lambda *_: sys.exit(print(7)))
signal.setitimer(signal.ITIMER_REAL, 0.01)
while True: pass`,
  "a watchdog timer": "import os, threading; t = threading.Timer(9, os._exit, [1]); t.start(); print(7); t.cancel()",
  "64-bit arrays": "from array import array; print(array('l', [7 << 40])[0] >> 40)",
  "a C long": "import ctypes; print(ctypes.c_long(7 << 40).value >> 40)",
  "memory that is zero when new":
    "b = bytearray(bytes(5 * 10**7)); print(b.count(1) + 7); b[::999] = b'\\1' * len(b[::999])",
  "sys.maxsize as infinity": "import sys; print(min(sys.maxsize, 7 << 40) >> 40)",
  "deep recursion in a thread, through a cache": `import functools, sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(2**26)
depth = functools.cache(lambda n: n and depth(n - 1) + 1)
thread = threading.Thread(target=lambda: print(depth(70000) // 10000))
thread.start()
thread.join()`,
  "an exit from deep recursion": `import sys
sys.setrecursionlimit(10**6)
f = lambda n: f(n - 1) if n else sys.exit(print(7))
f(10**5)`,
  "a long chain left behind": "chain = None\nfor _ in range(10**5): chain = [chain]\nprint(7)",
  "a module from the checker's half": "from statistics import median; print(median([1, 7, 9]))",
  "state in modules": `import builtins, decimal, math, os, sys
assert "mine" not in globals() and not hasattr(builtins, "seen") and math.gcd and "A" not in os.environ
assert decimal.getcontext().prec == 28 and sys.getrecursionlimit() == 1000 and sys.get_int_max_str_digits()
print(7)
mine = builtins.seen = os.environ["A"] = "1"
decimal.getcontext().prec, math.gcd, builtins.print = 5, None, None
sys.setrecursionlimit(50), sys.set_int_max_str_digits(0)`,
  "state in files": `import os
assert os.listdir() == ["solution.py"] and os.listdir("/tmp") == []
kept = open("notes", "w"), open("/tmp/notes", "w")
os.chdir("/tmp")
print(kept[0].fileno() + 4)`,
};

for (const [name, source] of Object.entries(PRINT_SEVEN)) {
  test(`a right program may use ${name}`, async () => {
    const { ending, stdout, stderr } = await outcomeOf(source);
    assert.deepEqual({ ending, stdout, stderr }, { ending: "finished", stdout: "7\n", stderr: "" });
  });
}

const OWN_MISTAKES = [
  ["def f():\n    return [][0]\nf()", 2, /line 2, in f\n.*\[\]\[0\][\s\S]*IndexError/],
  ["import colections", 1, /ModuleNotFoundError/],
  ["import collections.deque", 1, /ModuleNotFoundError/],
  ["import msvcrt", 1, /ModuleNotFoundError/],
  ["from fractions import Fraction\n\nFraction(1, 0)", 3, /ZeroDivisionError/],
  ["open('input.txt')", 1, /FileNotFoundError/],
  ["from array import array\narray('i', [2**40])", 2, /OverflowError/],
  ["f = lambda: f()\nf()", 1, /RecursionError/],
  ["import sys\nsys.setrecursionlimit(20000)\ndef f(): f()\nf()", 3, /RecursionError/],
  ["import threading\nthreading.Thread(target=lambda: 1 // 0).start()", 2, /ZeroDivisionError/],
  ["import sys\nsys.exit('no')", undefined, /^no\n$/],
];

for (const [source, line, words] of OWN_MISTAKES) {
  test(`its own mistake: ${source.split("\n").at(-1)}`, async () => {
    const outcome = await outcomeOf(source);
    assert.deepEqual([outcome.ending, outcome.line], ["crashed", line]);
    assert.match(outcome.stderr, words);
    assert.doesNotMatch(`${outcome.cause} ${outcome.stderr}`, /browser|sandbox/);
  });
}

const LIMITS = [
  ["import numpy", /no numpy/],
  ["import curses", /lacks the standard module/],
  ["import os; os.fork()", /processes/],
  ["import subprocess; subprocess.run(['cat'])", /processes/],
  ["import multiprocessing; multiprocessing.Pool(2)", /browser's Python/],
  ["import queue, threading; threading.Thread(target=queue.Queue().get).start()", /threads/],
  ["from concurrent.futures import ThreadPoolExecutor as P; P().submit(print)", /threads/],
  ["import asyncio; asyncio.run(asyncio.sleep(0))", /event loop/],
  ["len(range(10**10))", /32 bits/],
  ["import itertools, sys; itertools.islice('', sys.maxsize)", /32 bits/],
  ["import struct; struct.pack('l', 10**10)", /32 bits/],
  ["import sys; sys.setrecursionlimit(10**6); f = lambda n: n and sum(f(n - 1) for _ in 'x'); f(10**5)", /call stack/],
];

for (const [source, words] of LIMITS) {
  test(`a limit of the browser: ${source}`, async (context) => {
    context.mock.method(console, "error", () => {});
    const outcome = await outcomeOf(source);
    assert.deepEqual([outcome.ending, outcome.line, outcome.stdout], ["unsupported", 1, ""], outcome.stderr);
    assert.match(outcome.cause, words);
    assert.match(outcome.cause, /limit of the browser/);
  });
}

test("an endless recursion through built-in calls is not put down to the browser", async (context) => {
  context.mock.method(console, "error", () => {});
  const outcome = await outcomeOf("def f(n):\n    return sorted([n], key=lambda m: sum(map(f, [m])))\nf(1)");
  assert.deepEqual([outcome.ending, outcome.line], ["crashed", 2]);
});

test("a syntax error is a compile error with its line", async () => {
  const outcome = await outcomeOf("print(1)\nif x\n");
  assert.deepEqual([outcome.ending, outcome.line], ["not-compiled", 2]);
  assert.match(outcome.stderr, /if x[\s\S]*SyntaxError/);
});

test("one sandbox serves every run of an ordinary program", () => {
  sandbox.load("import asyncio, signal, time; signal.alarm(9); time.time(); input(); 1 // 0");
  assert.deepEqual(
    [1, 2].map(() => sandbox.run(INPUT, 60, 1000).isSpent),
    [false, false],
  );
});

test("random numbers differ between runs", () => {
  sandbox.load("import random; print(random.random())");
  assert.notEqual(sandbox.run(INPUT, 60, 1000).outcome.stdout, sandbox.run(INPUT, 60, 1000).outcome.stdout);
});

test("a flood and a lack of memory are outcomes", async () => {
  assert.equal((await outcomeOf("while True: print(7)")).ending, "flooded");
  assert.equal((await outcomeOf("kept = bytes(1700 << 20)")).ending, "out-of-memory");
});

test("a slow program is stopped, whatever it catches, and its output is kept", async (context) => {
  context.mock.method(console, "error", () => {});
  const source = "print('so far')\nwhile True:\n    try:\n        while True: pass\n    except BaseException: pass";
  const outcome = await outcomeOf(source, { seconds: 0.5 });
  assert.deepEqual([outcome.ending, outcome.stdout, outcome.stderr], ["timed-out", "so far\n", ""]);
  assert.ok(outcome.cpu_seconds >= 0.5);
});
