"""Ways to write small data files, and to read a table whole."""

import pytest

from handcalc.data.sources import open_table


@pytest.fixture
def saved(tmp_path):
    """Write text or bytes to a file, and open it as a table."""

    def save(contents, name="d.csv", **options):
        path = tmp_path / name
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return open_table(path, **options)

    return save


@pytest.fixture
def values():
    """The complete cases of some columns, as lists of fractions."""

    def read(table, *names):
        blocks = list(table.complete_cases(names))
        return [[value for block in blocks for value in block.numbers[name]] for name in names]

    return read


@pytest.fixture
def damaged():
    """Seeded ways to spoil a file: cut it, change some bytes, or lose some."""

    def spoil(data, rng):
        at = rng.randrange(len(data))
        new = rng.choice(
            [b"\xff\xff\xff\x7f", b"\xff" * 4, b"\0" * 4, rng.randbytes(1), b'"', b"\n"]
        )
        changed = data[:at] + new + data[at + len(new) :]
        return rng.choice([data[:at], changed, changed, data[:at] + data[at + rng.randint(1, 9) :]])

    return spoil
