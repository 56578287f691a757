from bullcow.terminal.io.output import bold
from bullcow.terminal.render.table import Column, table


def test_columns_fit_long_headings_wide_characters_and_styles():
    rows = [["Vermutung", "得点"], [bold("1234"), "1"], ["e\u0301", "12345"]]
    assert table([Column(gap=0), Column("right")], rows) == [
        "Vermutung   得点",
        f"{bold('1234')}           1",
        "e\u0301          12345",
    ]
