"""Prepares a graph as Arm's model does, which refuses a little more than a Session."""

from __future__ import annotations

from tosa_api.graph.declarations import open_sizes
from tosa_api.graphs import Source, load
from tosa_api.session import Session


def prepare(source: Source, level: str, precise: bool) -> Session:
    graph = load(source)
    for region in list(graph._block.walk())[1:]:
        for fault in open_sizes(graph._block, region, graph.version):
            raise fault
    return Session(graph, level=level, precise=precise)
