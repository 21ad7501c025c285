import sys

import pytest

from gridlens.errors import InputError
from gridlens.judge.faults import find_bad_access, find_fault
from gridlens.judge.orders import Source
from gridlens.running import Pool, program, read_source
from gridlens.running.java import java_names
from tests.unit.running.driving import build_and_run, source_of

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
def test_any_file_name_runs_within_a_judges_memory_and_a_crash_names_its_line(pool, tmp_path, name):
    (tmp_path / name).write_bytes(DOUBLERS[name].replace("\n", "\r\n").encode("utf-8-sig"))
    _, doubled, crash = build_and_run(pool, read_source(tmp_path / name), b"21\n", b"0\n", memory_mib=128)
    assert (doubled.ending, doubled.stdout.strip()) == ("finished", "42")
    assert (crash.ending, crash.line) == ("crashed", 3)
    assert name in crash.stderr
    assert "gridlens-" not in crash.stderr


def test_rust_has_a_checked_build_and_python_has_none(pool):
    _, overflow = build_and_run(pool, source_of("a.rs", DOUBLERS["-1 two.rs"]), b"99999\n", kind="checked")
    assert find_fault(overflow.stderr, "a.rs").sentence == "line 3: this multiplication overflows."
    assert build_and_run(pool, source_of("a.py", ""), kind="checked")[0].ending == "unsupported"


@pytest.mark.parametrize(
    ("text", "encoding"), [("#!python\n# coding: cp949\nprint(len('한글'))", "cp949"), ("print(len('한글'))", "utf-16")]
)
def test_python_in_other_encodings(pool, tmp_path, text, encoding):
    (tmp_path / "a.py").write_bytes(text.encode(encoding))
    assert build_and_run(pool, read_source(tmp_path / "a.py"), b"")[1].stdout.strip() == "2"


def test_c_gets_the_maths_library_and_a_deep_stack(pool):
    text = """#include <math.h>
#include <stdio.h>
int down(int n) { volatile char room[1000]; room[0] = 1; return n ? down(n - 1) + room[0] : 0; }
int main() { int n, class = ONLINE_JUDGE; scanf("%d", &n); printf("%d %.0f", down(n), cbrt(n * class)); }
"""
    assert build_and_run(pool, source_of("deep.c", text), b"27000")[1].stdout == "27000 30"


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
def test_a_compile_error_names_its_line(pool, name, text):
    [failed] = build_and_run(pool, source_of(name, text))
    assert (failed.ending, failed.line) == ("not-compiled", 2)
    assert name in failed.stderr


FAULTS = """#include <cassert>
#include <string>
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
  if (n == 9) return std::string("ab")[n - 10];
  if (n == 10) { char word[3] = "ab"; return word[n - 11]; }
  if (n == 11) std::vector<int>()[0] = 1;
  if (n == 12) *(int*)nullptr = n;
  puts("end");
}
"""


def test_the_checked_build_stops_at_a_bad_access_and_only_reports_an_overflow(pool):
    built, *runs = build_and_run(pool, source_of("faults.cpp", FAULTS), *(b"%d" % n for n in range(14)), kind="checked")
    if built.ending == "unsupported":
        pytest.skip("this compiler has no sanitizers")
    assert [n for n, run in enumerate(runs) if run.stdout.endswith("end\n")] == [1, 13]
    assert [find_bad_access(run.stderr, "faults.cpp").line for run in runs[9:13]] == [18, 19, 20, 21]
    assert [find_fault(run.stderr, "faults.cpp").sentence for run in runs[:9]] == [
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


def test_a_loop_that_never_ends_as_written_is_not_dropped(pool):
    text = "int main(int a, char**) { int b = a + 1, t; while (b != 0) { t = a % b; a = b; } }"
    assert build_and_run(pool, source_of("a.cpp", text), b"", seconds=0.1)[1].ending == "timed-out"


def test_a_quick_build_lists_every_error(pool):
    text = "".join(f"int f{n}() {{ return missing{n}; }}\n" for n in range(300))
    [failed] = build_and_run(pool, source_of("a.cpp", text), kind="quick")
    assert failed.stderr.count("error:") == 300


def test_what_a_watched_run_printed_survives_its_crash(pool):
    text = '#include <stdio.h>\nint main() { printf("so far"); __builtin_trap(); }'
    assert build_and_run(pool, source_of("a.c", text), b"", is_watched=True)[1][:2] == ("crashed", "so far")


def test_a_compile_that_never_ends_is_stopped(pool, monkeypatch):
    build_and_run(pool, source_of("a.c", "int main() {}"), b"")
    monkeypatch.setattr(program, "_BUILD_SECONDS", 0.2)
    doublings = "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(40))
    [failed] = build_and_run(pool, source_of("a.c", f"#define A0\n{doublings}A40"))
    assert (failed.ending, failed.cause) == ("not-compiled", "The compiler used over 0.2 s of CPU time.")


def test_a_source_gets_the_files_in_its_folder_and_no_others(pool, tmp_path):
    (folder := tmp_path / "ann").mkdir()
    (tmp_path / "secret.h").write_text("#define N 2")
    (folder / "own.h").write_text("#define N 1")
    (folder / "shortcut.h").symlink_to(tmp_path / "secret.h")

    def outcomes(header):
        (folder / "a.c").write_text(f'#include "{header}"\nint main() {{ return N; }}')
        return build_and_run(pool, read_source(folder / "a.c"), b"")

    assert outcomes("own.h")[1].cause == "The program exited with status 1."
    for header in ("../secret.h", "shortcut.h"):
        [failed] = outcomes(header)
        assert failed.ending == "not-compiled"
        assert f"The program needs {header}, which is not in its folder" in failed.cause


def test_python_gets_its_own_module_or_is_told(pool):
    source = source_of("a.py", "import own\nimport other")._replace(beside={"own.py": "print('own')"})
    _, crash = build_and_run(pool, source, b"")
    assert (crash.ending, crash.stdout, crash.line) == ("crashed", "own\n", 2)
    assert "The program needs other, which is not in its folder" in crash.cause


def test_a_command_runs_in_the_users_folder_and_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TOKEN", "mine")
    with Pool(1, confined=True) as pool:
        build_and_run(pool, Source("", "command", "sh -c 'echo $TOKEN > log'"), b"")
        with pytest.raises(InputError, match="cannot start 'no such'"):
            build_and_run(pool, Source("", "command", "'no such' program"), b"")
    assert (tmp_path / "log").read_text() == "mine\n"


@pytest.mark.parametrize(
    ("name", "tool", "script", "cause"),
    [
        ("a.rs", "", "", "Rust needs rustc, which is not on the PATH"),
        ("a.rs", "rustc", "echo no toolchain >&2; exit 1", "rustc does not work: no toolchain."),
        ("a.rs", "rustc", "[ $# = 1 ] || ! echo 'error: no linker' >&2", "trivial program: error: no linker."),
        ("a.c", "gcc", "case $* in *-dM*) ;; *) printf '#!/bin/sh\\nexit 9' > solution.exe; esac", "status 9."),
        (
            "a.c",
            "gcc",
            "case $* in *-dM*) ;; *) echo 'solution.c:1:1: No space left on device' >&2; exit 1; esac",
            "is full. Make room",
        ),
    ],
)
def test_a_fault_of_the_computer_is_not_blamed_on_the_solution(tmp_path, monkeypatch, name, tool, script, cause):
    monkeypatch.setenv("PATH", str(tmp_path))
    if tool:
        (tmp_path / tool).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / tool).chmod(0o755)
    with Pool(1, confined=False) as pool:
        outcome = build_and_run(pool, source_of(name, ""), b"")[-1]
    assert outcome.ending in ("unsupported", "starved")
    assert cause in outcome.cause


def test_a_broken_python_gives_way_to_our_own(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "python3").symlink_to("/bin/false")
    with Pool(1, confined=False) as pool:
        _, run = build_and_run(pool, source_of("a.py", "import sys; print(sys.executable)"), b"")
    assert run.stdout.strip() == sys.executable


def test_the_users_java_options_are_left_out(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")
    monkeypatch.setenv("CLASSPATH", "kept")
    variables = program.SharedSetup(str(tmp_path), is_confined=False).variables
    assert ("JAVA_TOOL_OPTIONS" in variables, variables["CLASSPATH"]) == (False, "kept")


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
