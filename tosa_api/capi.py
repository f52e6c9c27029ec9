"""`tosa_run_<op>` for C and Cython.

C includes `tosa_api.h`, from the folder that `get_include()` names. Cython uses
`from tosa_api.capi cimport tosa_run_add`. Both find the functions through this module.
"""

from tosa_api._capi.entry import capsule
from tosa_api._include import get_include

__all__ = ["get_include"]

_C_API = capsule()
