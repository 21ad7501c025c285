import pytest

from gridlens.grading.sheets import csv_record


@pytest.mark.parametrize(
    "name", ["May 5", "5 may", "Mar-3", "SEPT2", "June 2024", "1:30 PM", "5월 5일", "$5", "TRUE", "false", "#N/A"]
)
def test_a_name_that_a_spreadsheet_would_convert_gets_an_apostrophe(name):
    assert csv_record([name]) == f"'{name}\r\n".encode()


@pytest.mark.parametrize("name", ["May", "April May", "Maya 5", "Jan Mar", "Truett", "200x200", "kim5", "김일"])
def test_another_name_does_not(name):
    assert csv_record([name]) == f"{name}\r\n".encode()
