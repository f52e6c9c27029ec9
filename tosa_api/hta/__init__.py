"""Hexagon HTA's operators and graphs, composed of TOSA operators."""

from tosa_api._generated.hta import ops as _ops
from tosa_api._generated.hta.enums import Op, Padding
from tosa_api._generated.hta.ops import *  # noqa: F403
from tosa_api.hta._bodies.host import CheckError, register_oem
from tosa_api.hta._d32 import pack_d32, unpack_d32
from tosa_api.hta._graph import Graph
from tosa_api.hta._run import run

__all__ = ["CheckError", "Graph", "Op", "Padding", "pack_d32", "register_oem", "run", "unpack_d32"]
__all__ += _ops.__all__
