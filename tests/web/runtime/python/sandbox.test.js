// The checker's Python, under Node. It needs the build's cache.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cacheFolder } from "../../../../scripts/cache.js";
import { pythonFiles } from "../../../../scripts/runtime.js";
import { Machine } from "../../../../web/src/runtime/runners/python/machine.js";
import { Sandbox } from "../../../../web/src/runtime/runners/python/sandbox.js";

const RUN = {
  input: Buffer.from("1\n7\n"),
  seconds: 60,
  memory_mib: null,
  environment: {},
  is_watched: false,
  arguments: [],
  files: {},
  output_limit: 2 ** 20,
};
const files = await pythonFiles();

async function newSandbox() {
  const machine = await Machine.start({ stdLibURL: `${cacheFolder}/library/solver` });
  return new Sandbox(machine, { ...files.python, ...files.checker });
}

let sandbox = await newSandbox();

function load(text, beside = {}) {
  const compiled = sandbox.compile({ name: "ann.py", language: "python", text, beside });
  if (compiled.program) sandbox.importAhead(compiled.program.modules);
  return compiled;
}

/** Runs a program twice, as the second run is the one that a leak would spoil. */
async function outcomeOf(text, { beside, ...run } = {}) {
  const { outcome, program } = load(text, beside);
  if (!program) return outcome;
  let result = sandbox.run(program, { ...RUN, ...run });
  if (!result.isSpent) {
    const first = result.outcome;
    result = sandbox.run(program, { ...RUN, ...run });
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
  "a form feed in a comment": "# one\ftwo\nprint(7)",
  "the platform's name": "import sys; print(7 if sys.platform == 'linux' else open('input.txt').read())",
  "a status that wraps to 0": "print(7); exit(256)",
  "a daemon that is never waited for":
    "import threading; threading.Thread(target=lambda: sum(iter(int, 1)), daemon=True).start(); print(7)",
  "a daemon that is":
    "import threading; t = threading.Thread(target=print, args=[7], daemon=True); t.start(); t.join()",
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
  ["def f():\n    return [][0]\nf()", 2, /"ann.py", line 2, in f\n.*\[\]\[0\][\s\S]*IndexError/],
  ["import colections", 1, /ModuleNotFoundError/],
  ["import collections.deque", 1, /ModuleNotFoundError/],
  ["import msvcrt", 1, /ModuleNotFoundError/],
  ["from fractions import Fraction\n\nFraction(1, 0)", 3, /ZeroDivisionError/],
  ["open('input.txt')", 1, /FileNotFoundError/],
  ["from array import array\narray('i', [2**40])", 2, /OverflowError/],
  ["f = lambda: f()\nf()", 1, /RecursionError/],
  ["import sys\nsys.setrecursionlimit(20000)\ndef f(): f()\nf()", 3, /RecursionError/],
  ["import os\nos.abort()", 2, /^$/],
  ["import sys\nsys.exit('no')", null, /^no\n$/],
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
  ["import numpy", /cannot import numpy/],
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
  test(`a limit of the browser: ${source}`, async () => {
    const outcome = await outcomeOf(source);
    assert.deepEqual([outcome.ending, outcome.line, outcome.stdout], ["unsupported", 1, ""], outcome.stderr);
    assert.match(outcome.cause, words);
  });
}

test("a full stack is told by a code, which says whether the input was read", async () => {
  const endless = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return sum(map(f, [n]))\n";
  const outcome = await outcomeOf(`${endless}f(input())`);
  assert.deepEqual([outcome.ending, outcome.cause_id, outcome.line], ["unsupported", "full-stack", 3]);
  assert.equal((await outcomeOf(`${endless}f(1)`)).cause_id, "full-stack-before-input");
});

test("an error in a thread is printed, and leaves the status 0, as in CPython", async () => {
  const outcome = await outcomeOf("import threading\nthreading.Thread(target=lambda: 1 // 0).start()\nprint(7)");
  assert.deepEqual([outcome.ending, outcome.stdout, outcome.line], ["finished", "7\n", 2]);
  assert.match(outcome.stderr, /ZeroDivisionError/);
});

test("a program gets its environment and the modules beside it, and the next one gets neither", async () => {
  const text = "import os, queue, lib.seven; print(os.environ['EDIT'], queue.mine, lib.seven.word)";
  const beside = { "queue.py": "mine = 1", "lib/seven.py": "# coding: cp949\nword = '일곱'" };
  assert.equal((await outcomeOf(text, { beside, environment: { EDIT: "3" } })).stdout, "3 1 일곱\n");
  const next = await outcomeOf("import os, queue; print(os.environ.get('EDIT'), os.listdir(), queue.Queue().qsize())");
  assert.equal(next.stdout, "None ['solution.py'] 0\n");
});

test("a validator gets its arguments and files, and gives its status and its message", async () => {
  const text = `import atexit, sys
message = open(sys.argv[2] + "judgemessage.txt", "w")
atexit.register(message.write, open(sys.argv[1]).read() + sys.argv[3])
sys.exit(43)`;
  const given = { answer: "7 ", "feedback/judgemessage.txt": "", unused: "" };
  const files = Object.fromEntries(Object.entries(given).map(([path, text]) => [path, Buffer.from(text)]));
  const outcome = await outcomeOf(text, { arguments: ["answer", "feedback/", "일곱 ;"], files });
  assert.deepEqual([outcome.ending, outcome.status], ["crashed", 43]);
  assert.deepEqual(outcome.files, { "feedback/judgemessage.txt": "7 일곱 ;", unused: "" });

  const { program } = load("import os; print(os.listdir())");
  sandbox.run(program, { ...RUN, files });
  assert.equal(sandbox.run(program, RUN).outcome.stdout, "['solution.py']\n");
  const removing = "import os; os.remove('unused'); os.mkdir('unused'); os.remove('feedback/judgemessage.txt')";
  assert.deepEqual(Object.values((await outcomeOf(removing, { files })).files), ["", ""]);
});

test("the status is that of a judge's Python", async () => {
  const statuses = { pass: 0, "1 // 0": 1, "exit('no')": 1, "exit(-1)": 255, "os._exit(42)": 42, "os.abort()": null };
  for (const [text, status] of Object.entries(statuses))
    assert.equal((await outcomeOf(`import os; ${text}`)).status, status, text);
});

test("no file outside the working folder and /tmp can be changed", async () => {
  for (const change of ["open('/left', 'w')", "open(os.__file__.split('.zip')[0] + '.zip', 'a')", "os.rmdir('/tmp')"])
    assert.match((await outcomeOf(`import os; ${change}`)).stderr, /PermissionError/, change);
});

test("no file holds Gridlens, whose solvers know the answers", async () => {
  const text = `import os
for top in set(os.listdir("/")) - {"dev", "proc"}:
    for folder, folders, files in os.walk(f"/{top}"):
        print(*folders, *files)`;
  const { stdout } = await outcomeOf(text);
  assert.match(stdout, /python\d+\.zip/);
  assert.doesNotMatch(stdout, /gridlens/);
});

test("a program that has touched JavaScript is its worker's last, even if it keeps nothing from there", async () => {
  const { program } = load("import sys, js\njs.Object.keys(js.Math)\ndel js, sys.modules['js']");
  assert.equal(sandbox.run(program, RUN).isSpent, true);
  sandbox = await newSandbox();
});

test("a syntax error is a compile error with its line", async () => {
  const outcome = await outcomeOf("print(1)\nif x\n");
  assert.deepEqual([outcome.ending, outcome.line], ["not-compiled", 2]);
  assert.match(outcome.stderr, /if x[\s\S]*SyntaxError/);
});

test("one sandbox goes on after a crash, an exit, a full stack or a time-out", () => {
  for (const text of [
    "import asyncio, ctypes, signal, time; signal.alarm(9); time.sleep(0.01); input(); 1 // 0",
    "import os; os._exit(3)",
    "import sys; sys.setrecursionlimit(10**6); f = lambda n: sum(map(f, [n])); f(1)",
    "while True: pass",
  ]) {
    const { outcome, isSpent } = sandbox.run(load(text).program, { ...RUN, seconds: 0.2 });
    assert.deepEqual([outcome.ending === "finished", isSpent], [false, false], text);
    assert.equal(sandbox.run(load("print(7)").program, RUN).outcome.stdout, "7\n");
  }
});

test("random numbers differ between runs", () => {
  const { program } = load("import random; print(random.random())");
  assert.notEqual(sandbox.run(program, RUN).outcome.stdout, sandbox.run(program, RUN).outcome.stdout);
});

test("a flood is whatever passes the run's own limit", async () => {
  const output_limit = 3 * 2 ** 20;
  assert.equal((await outcomeOf(`print(end='7' * ${output_limit})`, { output_limit })).stdout.length, output_limit);
  assert.equal((await outcomeOf("print(77)", { output_limit: 2 })).ending, "flooded");
  assert.equal((await outcomeOf("while True: print('7' * 999)")).ending, "flooded");
});

test("memory is over the limit, within it, or too near it to tell", async () => {
  const endingOf = async (text, memory_mib = 64) => (await outcomeOf(text, { memory_mib })).ending;
  assert.equal(await endingOf("kept = bytes(1700 << 20)", null), "out-of-memory");
  assert.equal(await endingOf("kept = [0] * 10**8"), "out-of-memory");
  assert.equal(await endingOf("kept = b'1' * (72 << 20)"), "out-of-memory");
  assert.equal(await endingOf("kept = [0] * 10**7"), "unsupported");
  assert.equal(await endingOf("kept = [0] * 10**6"), "finished");
});

test("a slow program is stopped, whatever it catches, and its output is kept", async () => {
  const source = "print('so far')\nwhile True:\n    try:\n        while True: pass\n    except BaseException: pass";
  const outcome = await outcomeOf(source, { seconds: 0.3 });
  assert.deepEqual([outcome.ending, outcome.stdout, outcome.stderr], ["timed-out", "so far\n", ""]);
  assert.ok(outcome.cpu_seconds >= 0.3);
});

test("a watched run's output is passed on as it is printed, and its stderr is whole", () => {
  const { program } = load("import os, sys; print('a', end=''); sys.stderr.write('b' * 99999); os._exit(0)");
  const passed = { stdout: "", stderr: "" };
  const { outcome } = sandbox.run(program, { ...RUN, is_watched: true }, (stream, text) => {
    passed[stream] += text;
  });
  assert.deepEqual(passed, { stdout: "a", stderr: "b".repeat(99999) });
  assert.equal(outcome.stderr, passed.stderr);
});
