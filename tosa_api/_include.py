"""Where the C headers are."""

import os


def get_include() -> str:
    """The folder that holds `tosa_api.h`, for a C compiler's include path."""
    return os.path.join(os.path.dirname(os.path.abspath(__file__)), "_generated", "include")
