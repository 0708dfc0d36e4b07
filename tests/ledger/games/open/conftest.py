import pytest

from tests.support.simulate import SHELF

THREE = ("Ann", "Bob", "Cy")


@pytest.fixture
def three(start):
    return lambda rules, *options: start(rules, *options, players=THREE)


@pytest.fixture
def mill(three):
    """The game in `tests/data/shelf.toml`."""
    return three(SHELF)
