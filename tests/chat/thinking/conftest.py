import pytest

from tests.chat.positions import PACK


@pytest.fixture
def pack():
    return PACK
