"""Puts a block's operators in an order in which they can run."""

from heapq import heappop, heappush

from tosa_api._generated.schema import SCHEMAS

# The operators that can touch variables, themselves or in their regions.
cdef frozenset STATEFUL = frozenset([
    op for op, schema in SCHEMAS.items()
    if schema.state or any([field.kind == "graph" for field in schema.attributes])
])


def runnable_order(operators):
    """A stable topological sort. Operators on or behind a cycle come last, as they stood."""
    cdef tuple given = tuple(operators)
    cdef dict writers = {}
    cdef Py_ssize_t index
    for index in range(len(given)):
        for name in given[index].outputs:
            writers.setdefault(name, index)
    for index in range(len(given)):
        for name in given[index].inputs:
            if <Py_ssize_t>writers.get(name, -1) > index:
                return tuple([given[position] for position in sorted_positions(given, writers)])
    return given


cdef list sorted_positions(tuple operators, dict writers):
    """The operators' positions in running order.

    Operators that may touch variables keep their relative order, unless the data flow forbids it.
    """
    cdef Py_ssize_t count = len(operators), index, reader
    cdef list readers = [[] for _ in range(count)], missing = [0] * count
    cdef dict following = {}, previous = {}, done = {}
    cdef bint overtaking
    last = None
    for index in range(count):
        operator = operators[index]
        for name in operator.inputs:
            if name in writers:
                (<list>readers[writers[name]]).append(index)
                missing[index] += 1
        if operator.op in STATEFUL:
            if last is not None:
                following[last], previous[index] = index, last
            last = index

    cdef list ready = [index for index in range(count) if not missing[index]], held = []
    while ready or held:
        overtaking = not ready
        position = heappop(ready or held)
        if position in done:
            continue
        if not overtaking and position in previous and previous[position] not in done:
            heappush(held, position)
            continue
        done[position] = None
        for reader in <list>readers[position]:
            missing[reader] -= 1
            if not missing[reader]:
                heappush(ready, reader)
        if position in following and not missing[following[position]]:
            heappush(ready, following[position])
    return [*done, *[index for index in range(count) if index not in done]]
