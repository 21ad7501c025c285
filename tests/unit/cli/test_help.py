import json
import re
import shlex
from pathlib import Path

import pytest

from gridlens.cli import main
from gridlens.cli.arguments import parse


@pytest.fixture
def printed_by(capsys):
    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main(words)
        assert ended.value.code == 0
        return capsys.readouterr().out

    return run


def examples_in(text):
    return [shlex.split(line) for line in re.findall(r"^  gridlens (.*)", text, re.MULTILINE)]


def test_the_version_is_that_of_the_npm_package_too(printed_by):
    package = json.loads((Path(__file__).parents[3] / "package.json").read_text("utf-8"))
    assert printed_by("--version") == f"gridlens {package['version']}\n"


def test_each_command_has_an_example_that_parses_in_both_helps(printed_by):
    overview = printed_by("--help")
    commands, examples = re.search(r"\{(.*?)\}", overview)[1].split(","), examples_in(overview)
    assert [parse(words).subcommand for words in examples] == commands
    for command, words in zip(commands, examples, strict=True):
        assert examples_in(printed_by(command, "--help")) == [words]
