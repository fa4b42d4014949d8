import pytest

from cardgames.storage.store import Store


@pytest.fixture
def notices():
    return []


@pytest.fixture
def open_store(data_directory, notices):
    """Opens the store, closing the one before."""
    opened = []

    def reopen(meanwhile=lambda: None):
        while opened:
            opened.pop().close()
        meanwhile()
        opened.append(Store(data_directory, notices.append))
        opened[0].wait_until_idle()
        return opened[0]

    yield reopen
    while opened:
        opened.pop().close()
