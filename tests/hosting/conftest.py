"""`./run hosting` runs these as root, most of them in a network namespace with only loopback."""
import pytest

from programs import Programs


@pytest.fixture
def programs(tmp_path):
    running = Programs(tmp_path)
    yield running
    running.stop_all()
