import pytest

from ..servers import serving


@pytest.fixture
def server(app):
    with serving(app) as remote:
        yield remote
