"""`tosa_run_<op>` and `tosa_session_*` for C and Cython.

C includes `tosa_api.h`, from the folder that `get_include()` names, and links the file that
`get_library()` names, unless it brings its own interpreter. Cython uses
`from tosa_api.capi cimport tosa_run_add`. All find the functions through this module.
"""

from tosa_api._capi.entry import capsule
from tosa_api._include import get_include, get_library

__all__ = ["get_include", "get_library"]

_C_API = capsule()
