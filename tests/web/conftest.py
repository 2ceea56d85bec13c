import pytest
from browsing import Room, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def room(browser):
    """Opens screens, and fails the test if any script on them goes wrong."""
    room = Room(browser)
    yield room
    room.close()
    assert room.errors == []
