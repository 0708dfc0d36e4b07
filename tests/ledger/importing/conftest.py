import pytest

from ledger import HonorError
from tests.support.tables import TableTop


@pytest.fixture
def bring(ledger_file):
    return lambda data, **flags: TableTop.imported(ledger_file, data, **flags)


@pytest.fixture
def refusal(bring, ledger_file):
    def refusal(data, **flags):
        with pytest.raises(HonorError) as raised:
            bring(data, **flags)
        assert not ledger_file.has_games()
        return str(raised.value)

    return refusal
