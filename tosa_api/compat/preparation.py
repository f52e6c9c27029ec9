"""Prepares a graph as Arm's model does, which refuses a little more than a Session."""

from __future__ import annotations

from tosa_api.analysis.declarations import open_sizes
from tosa_api.graph import Source, block_of, load
from tosa_api.session import Session


def prepare(source: Source, level: str, precise: bool) -> Session:
    graph = load(source)
    for region in list(block_of(graph).walk())[1:]:
        for fault in open_sizes(block_of(graph), region, graph.version):
            raise fault
    return Session(graph, level=level, precise=precise)
