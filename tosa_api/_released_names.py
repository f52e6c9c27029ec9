"""Aliases the module names that release 0.1.0's pickles hold, so that they still load."""

import sys

from tosa_api import graph
from tosa_api.ir import records

sys.modules.update({"tosa_api.graphs": graph, "tosa_api.graph.ir": records})
