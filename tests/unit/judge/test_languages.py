"""tests/web/state/checking-languages.test.js has programs in each language."""

from gridlens.judge.languages import recognise


def test_a_quoted_header_of_gcc_means_cpp():
    assert recognise('#include "bits/stdc++.h"\nint main() { std::cout << 1; }') == "cpp"


def test_prose_about_a_program_is_in_no_language():
    assert recognise("I include std::sort in my namespace here.\nThe main (second) part prints it.") is None
