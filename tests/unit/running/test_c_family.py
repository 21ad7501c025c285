import os
import shutil
import subprocess

import pytest

from gridlens.judge.faults import find_bad_access
from gridlens.judge.orders import Build
from gridlens.running import Pool, c_family, can_confine
from gridlens.running.languages import Unsupported
from tests.unit.running.driving import build_and_run, source_of

FOR_GCC = """#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace std;
using namespace __gnu_pbds;
struct A { int x; bool operator<(const A& other) { return x < other.x; } };
struct B { int x; bool operator < (B &other) { return x < other.x; } };
main() {
  long long n; cin >> n;
  int zeros[n] = {0}, narrowed{n};
  vector<A> a{{2}, {1}}; sort(a.begin(), a.end());
  vector<B> b{{4}, {3}}; sort(b.begin(), b.end());
  char word[9]; cin >> &word[1];
  cout << zeros[n - 1] << narrowed << a[0].x << b[0].x << __gcd(12, 18) << __lg(4) << word[1];
}
"""


@pytest.fixture(scope="module")
def mac(tmp_path_factory):
    """There, g++ is Clang with libc++."""
    probe = ["clang++", "-stdlib=libc++", "-xc++", "-E", "-include", "cstddef", "-"]
    if not shutil.which("clang++") or subprocess.run(probe, input=b"", capture_output=True).returncode:
        pytest.skip("Clang with libc++ is not installed")
    folder = tmp_path_factory.mktemp("mac")
    (folder / "g++").write_text('#!/bin/sh\nexec clang++ -stdlib=libc++ "$@"\n')
    (folder / "g++").chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
        with Pool(1, can_confine()) as pool:
            yield pool


def test_a_macs_compiler_takes_what_gcc_takes(mac):
    built, *runs = build_and_run(mac, source_of("a.cpp", FOR_GCC), b"5 z", kind="quick")
    assert [run.stdout for run in runs] == ["051362z"], built.stderr


def test_a_macs_compiler_refuses_what_gcc_refuses_and_quotes_the_users_text(mac):
    text = "#include <set>\nstruct A { bool operator<(const A&) { return 0; } };\nmain() { std::set<A>().insert(A()); }"
    [failed] = build_and_run(mac, source_of("a.cpp", text))
    assert failed.ending == "not-compiled"
    assert "signed main" not in failed.stderr


def test_what_only_gcc_has_is_not_judged_on_a_mac(mac):
    text = "#include <ext/pb_ds/assoc_container.hpp>\n__gnu_pbds::gp_hash_table<int, int> seen;\nint main() {}"
    assert build_and_run(mac, source_of("a.cpp", text))[0].ending == "unsupported"


def test_a_table_that_is_filled_from_its_first_row_is_no_bad_index_on_a_mac(mac):
    text = "int a[4][4], k = 16;\nint main() {\n*(a[0] + k - 1) = 1;\nreturn a[0][k - 12];\n}"
    built, *runs = build_and_run(mac, source_of("a.cpp", text), b"", kind="checked")
    if built.ending == "unsupported":
        pytest.skip("Clang's sanitizers are not installed")
    assert find_bad_access(runs[0].stderr, "a.cpp").line == 4


def compiler_with(monkeypatch, **macros):
    monkeypatch.setattr(shutil, "which", lambda name: f"/usr/bin/{name}")
    return c_family.C(lambda _: "".join(f"#define {name} {value}\n" for name, value in macros.items()))


def order_for(text):
    return Build(0, source_of("a.c", text), "plain")


def test_each_gcc_gets_flags_that_it_knows(monkeypatch):
    old, new = (compiler_with(monkeypatch, __GNUC__=version) for version in (5, 14))
    wanted = {"-std=gnu17", "-fno-finite-loops", "-fpermissive"}
    assert wanted <= set(new.build(order_for("")))
    assert wanted.isdisjoint(old.build(order_for("")))
    assert "too old" in old.shortcoming("a.c:1:1: error: anything")
    assert new.shortcoming("a.c:1:1: error: anything") is None


def test_a_narrow_long_is_not_judged(monkeypatch):
    windows = compiler_with(monkeypatch, __GNUC__=13, __SIZEOF_LONG__=4)
    assert windows.build(
        order_for('long long a; long unsigned long b; long double c; // long\nchar* longest = "long";')
    )
    for text in ("long a;", "unsigned long int a;", "int a = 1L << 40;", "int a = LONG_MAX;"):
        with pytest.raises(Unsupported, match="32 bits here"):
            windows.build(order_for(text))
