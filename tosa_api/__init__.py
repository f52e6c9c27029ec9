"""Bit-exact TOSA operators and networks, as typed Python functions."""

import importlib
from typing import TYPE_CHECKING

from tosa_api._collector import collector_paused as _collector_paused
from tosa_api._startup import reported_by_the_command as _reported_by_the_command

with _reported_by_the_command(), _collector_paused(lasting=True):
    # First, because it refuses a stale build, in which any other import may fail obscurely.
    import tosa_api._generated.registry as _registry  # noqa: F401
    from tosa_api import _released_names  # noqa: F401
    from tosa_api._generated.api import *  # noqa: F403
    from tosa_api._generated.enums import BlockSize as BlockSize
    from tosa_api._generated.enums import DType as DType
    from tosa_api._generated.enums import NanPropagationMode as NanPropagationMode
    from tosa_api._generated.enums import Op as Op
    from tosa_api._generated.enums import ResizeMode as ResizeMode
    from tosa_api._generated.enums import RoundingMode as RoundingMode
    from tosa_api._generated.ops import *  # noqa: F403
    from tosa_api._include import get_include as get_include
    from tosa_api.building import Builder as Builder
    from tosa_api.core.eager import kernels as kernels
    from tosa_api.core.packed import BlockScaled as BlockScaled
    from tosa_api.core.runtime import get_num_threads as get_num_threads
    from tosa_api.core.runtime import isa as isa
    from tosa_api.core.runtime import set_num_threads as set_num_threads
    from tosa_api.eager import replay as _replay  # noqa: F401  (it makes blocks callable)
    from tosa_api.eager.factory import apply as apply
    from tosa_api.eager.factory import signatures as signatures
    from tosa_api.eager.trace import named as named
    from tosa_api.eager.traced import placeholder as placeholder
    from tosa_api.errors import FormatError as FormatError
    from tosa_api.errors import LimitError as LimitError
    from tosa_api.errors import TosaError as TosaError
    from tosa_api.errors import UnpredictableError as UnpredictableError
    from tosa_api.errors import UnsupportedError as UnsupportedError
    from tosa_api.errors import ValidationError as ValidationError
    from tosa_api.graph import Graph as Graph
    from tosa_api.graph import entries as entries
    from tosa_api.graph import load as load
    from tosa_api.graph import trace as trace
    from tosa_api.hooks.constants import int48 as int48
    from tosa_api.hooks.custom import register_custom as register_custom
    from tosa_api.hooks.variables import variable_scope as variable_scope
    from tosa_api.ir.records import Operator as Operator
    from tosa_api.ir.records import Tensor as Tensor
    from tosa_api.ir.rows import Signature as Signature
    from tosa_api.session import Session as Session
    from tosa_api.validation import validate as validate

__version__ = "0.1.0"

_LAZY_MODULES = ("armnn", "attributes", "capi", "compat", "dtypes", "hta", "layers", "tools")

if TYPE_CHECKING:
    from tosa_api import armnn as armnn
    from tosa_api import attributes as attributes
    from tosa_api import capi as capi
    from tosa_api import compat as compat
    from tosa_api import dtypes as dtypes
    from tosa_api import hta as hta
    from tosa_api import layers as layers
    from tosa_api import tools as tools
else:  # hidden from type checkers, which would take any misspelt name for a module
    __all__ = [
        name
        for name, value in globals().items()
        if name[0] != "_"
        and callable(value)
        and getattr(value, "__module__", "").startswith("tosa_api")
    ]

    def __getattr__(name: str) -> object:
        """`tosa_api.dtypes` and the like work without an import of their own."""
        if name not in _LAZY_MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return importlib.import_module(f"{__name__}.{name}")
