# `from tosa_api.capi cimport tosa_run_add`; put tosa_api.get_include() on the include path.

from tosa_api._generated.capi cimport *
