import json
import os
import shutil
import subprocess

import pytest

from gridlens.cli.java import java_names
from gridlens.cli.process import NO_LIMITS, Limits
from gridlens.cli.source import Source
from gridlens.errors import InputError

PATIENCE = 120
COMPILERS = {"c": "gcc", "cpp": "g++", "java": "javac", "rs": "rustc"}


def need_compiler(name):
    compiler = COMPILERS.get(name.rpartition(".")[2])
    if compiler and not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")


@pytest.fixture(scope="module")
def sanitizers(tmp_path_factory):
    need_compiler("a.c")
    program = tmp_path_factory.mktemp("probe") / "probe.exe"
    build = ["gcc", "-fsanitize=address,undefined", "-xc", "-", "-o", program]
    if subprocess.run(build, input=b"int main(){}", capture_output=True).returncode:
        pytest.skip("gcc has no sanitizers here")


@pytest.fixture
def source(tmp_path):
    def make(name, text, encoding="utf-8"):
        need_compiler(name)
        (tmp_path / name).write_bytes(text.encode(encoding))
        (tmp_path / "build").mkdir()
        return Source(str(tmp_path / name), (tmp_path / "build").resolve())

    return make


# Each doubles its input where ONLINE_JUDGE is set, and fails on line 3 for 0.
DOUBLERS = {
    "random.py": """import os, random
n = int(input())  # 한글
print(n * n // n * 2 if os.environ["ONLINE_JUDGE"] else 0)
""",
    "my answer.java": """package contest.day1; // public class Wrong {
class Helper { static final String S = "class Nor {"; // 한글
  static int twice(int n) { return n * n / n * 2; } }
public final class Anything {
  public static void main(String[] words) {
    for (int i = 0; i < 3000; i++) garbage = new byte[100000];
    int n = new java.util.Scanner(System.in).nextInt();
    System.out.println(Boolean.getBoolean("ONLINE_JUDGE") ? Helper.twice(n) : 0);
  }
  static byte[] garbage;
}
""",
    "-1 two.rs": """fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
  let n: i32 = s.trim().parse().unwrap();
  println!("{}", if cfg!(ONLINE_JUDGE) { n * n / n * 2 } else { 0 }); }
""",
}


@pytest.mark.parametrize("name", DOUBLERS)
def test_any_file_name_runs_within_a_judges_memory_and_a_crash_names_its_line(source, name):
    program = source(name, DOUBLERS[name].replace("\n", "\r\n"), "utf-8-sig")
    assert program.build() is None
    assert program.run(b"21\n", PATIENCE, Limits(memory_mib=128)).stdout.strip() == "42"
    crash = program.run(b"0\n", PATIENCE, NO_LIMITS)
    assert (crash.ending, crash.line) == ("crashed", 3)
    assert name in crash.stderr
    assert "build" not in crash.stderr
    if name.endswith(".rs"):
        assert program.find_fault(b"99999\n", PATIENCE).sentence == "line 3: this multiplication overflows."


@pytest.mark.parametrize(
    ("text", "encoding"), [("# coding: cp949\nprint(len('한글'))", "cp949"), ("print(len('한글'))", "utf-16")]
)
def test_python_in_other_encodings(source, text, encoding):
    program = source("a.py", text, encoding)
    assert program.build() is None
    assert program.run(b"", PATIENCE, NO_LIMITS).stdout.strip() == "2"


def test_c_gets_the_maths_library_and_a_deep_stack(source):
    text = """#include <math.h>
#include <stdio.h>
int down(int n) { volatile char room[1000]; room[0] = 1; return n ? down(n - 1) + room[0] : 0; }
int main() { int n, class = ONLINE_JUDGE; scanf("%d", &n); printf("%d %.0f", down(n), cbrt(n * class)); }
"""
    program = source("deep.c", text)
    assert program.build() is None
    assert program.run(b"27000", PATIENCE, NO_LIMITS).stdout == "27000 30"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "x = 1\nprint x\n"),
        ("a.c", "int f(void) { int *p = 1; }\nint main() { return missing; }\n"),
        ("a.cpp", "#include <utility>\nvoid f(std::pair<int, void*> a, std::pair<int, void> b) {}\n"),
        ("a.java", "class A {\n  int x = missing;\n}\n"),
        ("a.rs", "fn main() { let unused = 1;\n  missing(); }\n"),
    ],
)
def test_a_compile_error_names_its_line(source, name, text):
    failed = source(name, text).build()
    assert (failed.ending, failed.line) == ("not-compiled", 2)
    assert name in failed.stderr


FAULTS = """#include <cassert>
#include <cstdio>
#include <vector>
int board[1000];
int forgetful(int n) { if (n < 0) return 1; }
int main() {
  int n; scanf("%d", &n); fprintf(stderr, "debug at %s:%d\\n", __FILE__, __LINE__);
  std::vector<int> row(2); int* heap = new int[2];
  if (n == 0) printf("%d", 7 / n);
  if (n == 1) printf("%lld", (n + 4000000000LL) * 4000000000LL);
  if (n == 2) board[998 + n] = 1;
  if (n == 3) row[n] = 1;
  if (n == 4) heap[n - 2] = 1;
  if (n == 5) row.at(n);
  if (n == 6) assert(n < 6);
  if (n == 7) forgetful(n);
  if (n == 8) board[n - 9] = 1;
}
"""


@pytest.mark.usefixtures("sanitizers")
def test_a_sanitized_rerun_words_each_fault(source, monkeypatch):
    program = source("faults.cpp", FAULTS)
    assert program.find_fault(b"9", PATIENCE) is None
    monkeypatch.setattr(program, "_recipe", program._recipe._replace(checked_build=["true"]))
    assert [program.find_fault(b"%d" % n, PATIENCE).sentence for n in range(9)] == [
        "line 9: this divides by zero.",
        "line 10: this multiplication overflows long long.",
        "line 11: index 1000 is past the end of this array.",
        "line 12: index 3 is past the end of this container.",
        "line 13: this reaches outside an array.",
        "line 14: this throws std::out_of_range.",
        "line 15: an assertion fails here.",
        "line 5: this function ends without returning a value.",
        "line 17: index -1 is before the start of this array.",
    ]


@pytest.mark.usefixtures("sanitizers")
def test_a_wrong_answer_gets_its_faulty_line(command, tmp_path):
    text = '#include <stdio.h>\nint main() { int n; scanf("%d", &n);\n  printf("%d/1", n + 2147483647); }'
    (tmp_path / "a.c").write_text(text)
    status, out, _ = command("check", "rectangles", "--json", "--source", "a.c")
    report = json.loads(out)
    assert (status, report["verdict"], report["line"]) == (1, "wrong-answer", 3)
    assert "line 3: this addition overflows int" in report["hint"]
    assert os.listdir(tmp_path) == ["a.c"]


def test_a_compile_error_is_a_verdict(command, tmp_path):
    (tmp_path / "a.py").write_text("x = 1\nprint x\n")
    status, out, _ = command("check", "classroom", "--source", "a.py", "--save", "bad.in")
    assert (status, out.splitlines()[0]) == (1, "Compile error")
    assert "At line 2:\n  print x" in out
    assert os.listdir(tmp_path) == ["a.py"]


def test_a_missing_or_broken_compiler_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "a.rs").touch()
    with pytest.raises(InputError, match="needs rustc"):
        Source(str(tmp_path / "a.rs"), tmp_path)
    if os.name == "posix":
        (tmp_path / "rustc").write_text("#!/bin/sh\necho no toolchain >&2; exit 1\n")
        (tmp_path / "rustc").chmod(0o755)
        with pytest.raises(InputError, match="rustc does not work: no toolchain"):
            Source(str(tmp_path / "a.rs"), tmp_path).build()


MAIN = "public static void main(String[] a) { if (x) { c = '{'; } }"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"class Solver {{ {MAIN} }}", ("Main.java", "Solver")),
        (f"class A {{ public static class In {{}} {MAIN} }}", ("Main.java", "A")),
        (f"public class Out<T> extends B {{ static class In {{ {MAIN} }} }}", ("Out.java", "Out$In")),
        (f"/* class A {{ */ class B {{ void main(int x) {{}} }} class C {{ {MAIN} }}", ("Main.java", "C")),
        (f"class A {{ {MAIN} }} public class B {{ Object o = B.class; {MAIN} }}", ("B.java", "B")),
        (f"record P(int x) {{}} class A {{ void f(R record) {{}} {MAIN} }}", ("Main.java", "A")),
        ("void main() {}", ("Main.java", "Main")),
    ],
)
def test_java_names(text, names):
    assert java_names(text) == names
