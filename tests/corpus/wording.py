"""What must hold of the words of every hint."""

import re

_ONLY_FOR = {
    ("python",): r"Python|NumPy|input\(|print\(|sys\.|//",
    ("c", "cpp"): r"In C\b|long long|__int128|freopen|scanf|(?<!\.)printf",
    ("cpp",): r"C\+\+|\bcin\b|\bcout\b",
    ("java",): r"Java|BigInteger|System\.",
    ("rust",): r"Rust|\b[if](?:32|64|128)\b",
}


def words_of_other_languages(text, language):
    others = (pattern for languages, pattern in _ONLY_FOR.items() if language not in languages)
    return re.findall("|".join(others), text)


def assert_well_worded(hint, language):
    """`language` is None for pasted output."""
    assert hint.text.startswith("Your program "), hint.text
    assert not words_of_other_languages(f"{hint.text} {hint.evidence}", language), hint
    assert not re.search(r"\bclass(es)?\b", f"{hint.text} {hint.evidence}"), "a coach reads that as their own class"
