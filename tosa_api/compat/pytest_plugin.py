"""`pytest -p tosa_api.compat.pytest_plugin` calls `install` in each process that runs tests.

It has no entry point, so that installing the package changes nobody's tests.
"""

import tosa_api
from tosa_api.compat import install


def pytest_load_initial_conftests() -> None:
    """A conftest.py may import the binding before pytest is configured."""
    install()


def pytest_configure() -> None:
    """A plugin that `pytest_plugins` names is loaded too late for the hook above."""
    install()


def pytest_report_header() -> str:
    return f"tosa_api {tosa_api.__version__} stands in for tosa_reference_model and infer_shapes"
