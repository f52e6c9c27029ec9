"""Where the C headers and the C library are."""

import os

_PACKAGE = os.path.dirname(os.path.abspath(__file__))


def get_include() -> str:
    """The folder that holds `tosa_api.h`, for a C compiler's include path."""
    return os.path.join(_PACKAGE, "_generated", "include")


def get_library() -> str:
    """The path of `libtosa_api.so`, for a linker, a simulator or `dlopen`."""
    return os.path.join(_PACKAGE, "_capi", "library", "libtosa_api.so")
