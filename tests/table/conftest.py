import pytest

import eduboard as eb


@pytest.fixture
def play():
    """``eb.play``, with every table closed afterwards."""
    tables = []

    def opened(*arguments, **options):
        tables.append(eb.play(*arguments, **options))
        return tables[-1]

    yield opened
    for table in tables:
        table.close()
