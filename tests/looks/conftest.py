from functools import cache, partial

import pytest

from looks.comparing import compare


@pytest.fixture
def looks_right(request):
    """Takes a name and a picture, and compares the picture with pictures/NAME.png."""
    return partial(compare, renew=request.config.getoption("--renew-pictures"))


@pytest.fixture(scope="session")
def printed(spypress, tmp_path_factory):
    """Runs a command once, however many tests ask, and gives the folder that it wrote."""

    @cache
    def run(*arguments):
        out = tmp_path_factory.mktemp("printed")
        spypress(*arguments, "-o", out)
        return out

    return run
