from typing import get_args

import pytest

from gridlens.judge.hints import Hint
from gridlens.judge.hints.tips import Tip
from gridlens.judge.orders import Language
from tests.corpus.wording import words_of_other_languages


@pytest.mark.parametrize("language", get_args(Language))
def test_no_tip_speaks_of_another_language(language):
    for tip in get_args(Tip):
        assert not words_of_other_languages(Hint("id", "", tip=tip).for_language(language).text, language), tip


def test_a_tip_is_added_once_and_only_for_a_known_language():
    hint = Hint("overflow-32", "Your program overflows.", tip="64-bits")
    assert hint.for_language("rust") == Hint("overflow-32", "Your program overflows. In Rust, i64 has 64 bits.")
    assert hint.for_language("command") == Hint("overflow-32", "Your program overflows.")
