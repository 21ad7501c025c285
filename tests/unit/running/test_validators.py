"""What a problem's own programs need of a run: arguments, files, the exit status and room to print."""

import sys

import pytest

from gridlens.judge.orders import Source
from gridlens.running import Pool
from tests.unit.running.driving import build_and_run, source_of

ORDER = {
    "arguments": ["answer", "feedback/judgemessage.txt", "일곱 ;$x"],
    "files": {"answer": b"7", "feedback/judgemessage.txt": b"", "unused": b""},
}
LEFT = {"feedback/judgemessage.txt": "7일곱 ;$x", "unused": ""}
IN_C = """#include <stdio.h>
int main(int count, char** words) {
  fprintf(fopen(words[2], "w"), "%c%s", fgetc(fopen(words[1], "r")), words[3]);
  return 43;
}"""
VALIDATORS = [
    source_of("a.c", IN_C),
    source_of("a.cpp", IN_C),
    source_of("a.py", "from sys import argv\nopen(argv[2], 'w').write(open(argv[1]).read() + argv[3])\nexit(43)"),
    source_of(
        "a.java",
        """import java.nio.file.*;
        class Main { public static void main(String[] words) throws Exception {
          Files.write(Paths.get(words[1]), ((char) Files.readAllBytes(Paths.get(words[0]))[0] + words[2]).getBytes());
          System.exit(43);
        } }""",
    ),
    source_of(
        "a.rs",
        """fn main() {
          let words: Vec<String> = std::env::args().collect();
          std::fs::write(&words[2], std::fs::read_to_string(&words[1]).unwrap() + &words[3]).unwrap();
          std::process::exit(43);
        }""",
    ),
]


@pytest.mark.parametrize("source", VALIDATORS, ids=lambda source: source.language)
def test_a_validator_gets_its_arguments_and_files_and_gives_its_status_and_message(pool, source):
    _, run = build_and_run(pool, source, b"", **ORDER)
    assert (run.ending, run.status, run.files) == ("crashed", 43, LEFT)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs links, pipes and signals")
def test_only_a_plain_file_is_read_back_and_only_an_exit_has_a_status(tmp_path):
    (tmp_path / "message").write_text("a secret")
    script = f"rm -r link in pipe gone; ln -s {tmp_path}/message link; ln -s {tmp_path} in; mkfifo pipe; kill -9 $$"
    files = dict.fromkeys(["link", "in/message", "pipe", "gone"], b"")
    with Pool(1, confined=False) as pool:
        _, run = build_and_run(pool, Source("", "command", "sh"), script.encode(), files=files)
    assert (run.ending, run.status, run.files) == ("crashed", None, dict.fromkeys(files, ""))


def test_a_run_has_its_own_output_limit(pool):
    source, limit = source_of("a.py", "print(end='7' * int(input()))"), 3 * 2**20
    _, within, past = build_and_run(pool, source, b"%d" % limit, b"%d" % (limit + 1), output_limit=limit)
    assert (within.ending, within.status, len(within.stdout), past.ending) == ("finished", 0, limit, "flooded")
