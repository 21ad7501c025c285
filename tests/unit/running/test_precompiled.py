import pytest

from gridlens.judge.orders import Outcome
from gridlens.running import Pool, can_confine, precompiled
from gridlens.running.languages import Precompiling
from gridlens.running.runner import Runner
from tests.unit.running.driving import build_and_run, source_of

START = "// Ann\n#include <bits/stdc++.h>\n"


@pytest.fixture
def commands(monkeypatch):
    seen, execute = [], Runner.execute
    monkeypatch.setattr(
        Runner, "execute", lambda runner, request: seen.append(request.command) or execute(runner, request)
    )
    return seen


def built_and_run(text):
    with Pool(1, can_confine()) as pool:
        return build_and_run(pool, source_of("a.cpp", text), b"")


def kept_header(commands):
    return next((word for command in commands for word in command if word.endswith("all.h")), None)


def test_a_later_pool_uses_the_header_which_no_solution_can_change(commands):
    built_and_run(f"{START}int main() {{}}")
    header = kept_header(commands)
    commands.clear()
    _, run = built_and_run(f'{START}int main() {{ std::cout << !fopen("{header}.gch", "r+"); }}')
    assert run.stdout == str(int(can_confine()))
    assert kept_header(commands) == header
    assert not any("-xc++-header" in command for command in commands)


def test_a_macro_before_the_include_still_counts(commands):
    _, run = built_and_run(f'#define NDEBUG\n{START}int main() {{ assert(0); puts("on"); }}')
    assert (run.stdout, kept_header(commands)) == ("on\n", None)


def test_an_error_does_not_name_the_cache(commands):
    [built] = built_and_run(f"{START}int main() {{ std::list<int> a; std::sort(a.begin(), a.end()); }}")
    assert (built.ending, built.line) == ("not-compiled", 3)
    assert kept_header(commands) not in built.stderr


def test_only_the_latest_few_are_kept_and_a_cache_that_cannot_be_written_is_no_fault(tmp_path, monkeypatch):
    def compiler(command, folder):
        (folder / command[-1]).write_text("")
        return Outcome("finished")

    monkeypatch.setattr(precompiled, "user_cache_path", lambda *_, **__: tmp_path)
    headers = [precompiled.PrecompiledHeaders().find(Precompiling([], str(n)), compiler) for n in range(8)]
    assert sum(header.exists() for header in headers) == 6
    assert headers[-1].exists()
    monkeypatch.setattr(precompiled, "user_cache_path", lambda *_, **__: headers[-1])
    assert precompiled.PrecompiledHeaders().find(Precompiling([], ""), compiler) is None
