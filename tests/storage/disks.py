import sys
from contextlib import contextmanager

import pytest

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows lets nobody delete or replace an open file"
)


@contextmanager
def full_disk():
    """The system refuses every write to a file, for root too."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on the size of a file to set")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
