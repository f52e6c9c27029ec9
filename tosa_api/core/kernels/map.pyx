"""The tuned kernel of a `map` entry whose source offset is a sum of one term per output axis.

A move is such a term: the bytes by which a position along one output axis shifts the source. The
moves are listed when the node is prepared. If each axis splits into evenly spaced sub-axes
("digits"), as with `x // 2` and `x % 2`, the map is a strided copy. Otherwise it copies by the
lists.
"""

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from tosa_api.core.kernels.ranges cimport grain_for, share_range
from tosa_api.core.kernels.strided cimport add_axis, copy_view, find_steps, start_view
from tosa_api.core.micro.moves cimport Axis, Selection, moves_for
from tosa_api.core.runtime cimport backend
from tosa_api.core.tensor cimport allocate, byte_size, can_claim, claim, item_size, no_memory
from tosa_api.core.types cimport AFFINE_MAP, ANY_MAP, MAX_RANK, VALID, Tensor

# The node's state. `start` and `unit`, the size of a contiguous piece, are in bytes. Unless the map
# is a strided copy, the lists of moves follow it in memory.
ctypedef struct Route:
    int64_t start
    View view
    int32_t listed  # the axes before those that one unit covers
    int64_t unit

# The source of the first result, and how far the axes so far can move each of its coordinates.
ctypedef struct Survey:
    const Node *node
    int64_t origin[MAX_RANK]
    int64_t least[MAX_RANK]
    int64_t most[MAX_RANK]
    int64_t steps[MAX_RANK]


cdef bint find_source(const Node *node, const int64_t *at, int64_t *source) noexcept nogil:
    cdef const Tensor *input = &node.inputs[0]
    cdef int axis
    if node.info.map(node, at, source) != input.rank:
        return False
    for axis in range(input.rank):
        if not 0 <= source[axis] < input.shape[axis]:
            return False
    return True


cdef bint list_moves(
    Survey *survey, int axis, int64_t count, int64_t pace, int64_t *moves
) noexcept nogil:
    """How far every `pace`th position along this axis moves the source. False if out of range."""
    cdef int64_t at[MAX_RANK]
    cdef int64_t source[MAX_RANK]
    cdef int64_t least[MAX_RANK]
    cdef int64_t most[MAX_RANK]
    cdef int64_t i, k, move, rank = survey.node.inputs[0].rank
    memset(at, 0, sizeof(at))
    for k in range(rank):
        least[k] = most[k] = 0
    moves[0] = 0
    for i in range(1, count):
        at[axis], moves[i] = i * pace, 0
        if not find_source(survey.node, at, source):
            return False
        for k in range(rank):
            move = source[k] - survey.origin[k]
            least[k], most[k] = min(least[k], move), max(most[k], move)
            moves[i] += move * survey.steps[k]
    for k in range(rank):
        survey.least[k] += least[k]
        survey.most[k] += most[k]
        if survey.least[k] < 0 or survey.most[k] >= survey.node.inputs[0].shape[k]:
            return False
    return True


cdef bint add_digits(
    View *view, const int64_t *moves, int64_t length, int64_t pace, int64_t target_step
) noexcept nogil:
    """Add the axes that make every `pace`th of these moves. False if there are none."""
    cdef int64_t i, base = 2
    if length == 1:
        return True
    while base < length and moves[base * pace] == base * moves[pace]:
        base += 1
    if length % base:
        return False
    for i in range(base, length):
        if moves[i * pace] != moves[(i - i % base) * pace] + i % base * moves[pace]:
            return False
    if not add_digits(view, moves, length // base, pace * base, target_step):
        return False
    add_axis(view, Axis(base, moves[pace], pace * target_step))
    return True


cdef Status run_strided(const Node *node, Context *context) noexcept nogil:
    cdef const Route *route = <const Route *>node.state
    cdef View view = route.view
    view.target = <char *>node.outputs[0].data
    view.source = <const char *>node.inputs[0].data + route.start
    return copy_view(&view, context)


cdef bint describe_map(const Node *node, View *view) noexcept nogil:
    """Fill in the node's copy, as if its input were at address 0. False unless it is strided."""
    if node.run == run_strided:
        view[0] = (<const Route *>node.state).view
        view.source = <const char *>(<const Route *>node.state).start
    return node.run == run_strided


cdef size_t prepare_strided(Node *node, const Strides *strides) noexcept nogil:
    """Make a node copy its first input through these strides. Returns its state's bytes, or 0."""
    cdef Route *route = <Route *>allocate(sizeof(Route))
    cdef int64_t item = item_size(node.outputs.storage), step = byte_size(node.outputs)
    cdef int digit
    if route == NULL:
        return 0
    start_view(&route.view, node.outputs, NULL)
    route.start = strides.origin * item
    for digit in range(strides.rank):
        step //= strides.lengths[digit]
        add_axis(&route.view, Axis(strides.lengths[digit], strides.steps[digit] * item, step))
    node.state, node.run, node.kernel = route, run_strided, "strided copy"
    return sizeof(Route)


cdef uint32_t listed_range(const void *job, int64_t begin, int64_t end, int32_t _) noexcept nogil:
    cdef const Node *node = <const Node *>job
    cdef const Route *route = <const Route *>node.state
    cdef const int64_t *shape = node.outputs[0].shape
    cdef const int64_t *moves
    cdef int64_t axis, rest, offset, last = route.listed - 1
    cdef Selection selection = Selection(NULL, True, 0, byte_size(&node.inputs[0]), 1, route.unit)
    cdef const int64_t *last_moves = <const int64_t *>(route + 1)
    for axis in range(last):
        last_moves += shape[axis]
    while begin < end:
        moves, rest, offset = last_moves, begin // shape[last], route.start
        for axis in reversed(range(last)):
            moves -= shape[axis]
            offset += moves[rest % shape[axis]]
            rest //= shape[axis]
        selection.indices = last_moves + begin % shape[last]
        selection.count = min(shape[last] - begin % shape[last], end - begin)
        moves_for(backend()).gather(
            <char *>node.outputs[0].data + begin * route.unit,
            <const char *>node.inputs[0].data + offset, &selection,
        )
        begin += selection.count
    return 0


cdef Status run_listed(const Node *node, Context *context) noexcept nogil:
    cdef int64_t unit = (<const Route *>node.state).unit
    return share_range(
        context, byte_size(&node.outputs[0]) // unit, grain_for(max(unit, 16)), listed_range, node
    )


cdef void keep_lists(Route *route, const Tensor *output, int64_t *end) noexcept nogil:
    """Take contiguous last axes into the unit, and make the moves along the next one positive."""
    cdef int64_t i, length, least = 0
    route.listed, route.unit = output.rank, item_size(output.storage)
    while True:
        length = output.shape[route.listed - 1]
        end -= length
        for i in range(length):
            if end[i] != i * route.unit:
                break
        else:
            route.listed, route.unit = route.listed - 1, route.unit * length
            continue
        break
    for i in range(length):
        least = min(least, end[i])
    for i in range(length):
        end[i] -= least
    route.start += least


cdef bint find_route(Node *node, Route *route) noexcept nogil:
    """Set the node's kernel, unless some source is out of range."""
    cdef const Tensor *output = &node.outputs[0]
    cdef int64_t *moves = <int64_t *>(route + 1)
    cdef int64_t at[MAX_RANK]
    cdef int64_t target[MAX_RANK]
    cdef int64_t axis, length
    cdef bint strided = True
    cdef Survey survey
    memset(at, 0, sizeof(at))
    if not find_source(node, at, survey.origin):
        return False
    find_steps(&node.inputs[0], survey.steps)
    find_steps(output, target)
    survey.node, route.start = node, 0
    for axis in range(node.inputs[0].rank):
        survey.least[axis] = survey.most[axis] = survey.origin[axis]
        route.start += survey.origin[axis] * survey.steps[axis]
    start_view(&route.view, output, NULL)
    for axis in range(output.rank):
        length = output.shape[axis]
        if node.info.map_kind != AFFINE_MAP:
            if not list_moves(&survey, axis, length, 1, moves):
                return False
            strided = strided and add_digits(&route.view, moves, length, 1, target[axis])
            moves += length
        elif length > 1:
            if not list_moves(&survey, axis, 2, length - 1, moves):
                return False
            add_axis(&route.view, Axis(length, moves[1] // (length - 1), target[axis]))
    if strided:
        node.run, node.kernel = run_strided, "strided copy"
    else:
        keep_lists(route, output, moves)
        node.run, node.kernel = run_listed, "indexed copy"
    return True


cdef Status prepare_map(Node *node, Context *context) noexcept nogil:
    cdef const Tensor *output = &node.outputs[0]
    cdef size_t size = sizeof(Route) + 2 * sizeof(int64_t)
    cdef int axis
    for axis in range(0 if node.info.map_kind == AFFINE_MAP else output.rank):
        size += output.shape[axis] * sizeof(int64_t)
    if node.info.map_kind == ANY_MAP or not output.size or not can_claim(context, size):
        return VALID
    cdef Route *route = <Route *>allocate(size)
    if route == NULL:
        return no_memory(context, size)
    if find_route(node, route):
        if node.run == run_listed:
            claim(context, size)
            node.state = route
            return VALID
        claim(context, sizeof(Route))
        node.state = allocate(sizeof(Route))
        if node.state != NULL:
            memcpy(node.state, route, sizeof(Route))
    free(route)
    return no_memory(context, size) if node.run != NULL and node.state == NULL else VALID
