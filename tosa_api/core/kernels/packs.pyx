"""Keeps what kernels derive from one constant, so that all its readers share it.

A pack is one such result, such as the weights rearranged for a kernel; a store holds one constant's
packs by their keys. A pack never changes once it is in the store. The store has no lock, so callers
that share one must prepare one at a time.
"""

from libc.stdint cimport int64_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcmp

from tosa_api.core.tensor cimport allocate

# A node of a binary tree. The bits of a key's hash, highest first, choose the branches from the
# root, which keeps the search short whatever order the keys come in.
ctypedef struct Pack:
    Pack *branches[2]
    Key key
    int64_t size

cdef int64_t HEADER = (sizeof(Pack) + 63) // 64 * 64  # the content follows


cdef int64_t pack_bytes(int64_t size) noexcept nogil:
    """The memory that a pack takes, if its content has this size."""
    return HEADER + size


cdef Pack **place_of(const PackStore *store, const Key *key) noexcept nogil:
    cdef Pack **place = <Pack **>&store.root
    cdef uint64_t path = 0
    cdef size_t i
    for i in range(sizeof(Key) // sizeof(uint64_t)):
        path = ((path ^ path >> 32) + (<const uint64_t *>key)[i]) * 0x9e3779b97f4a7c15ULL
    while place[0] != NULL and memcmp(&place[0].key, key, sizeof(Key)):
        place = &place[0].branches[path >> 63]
        path <<= 1
    return place


cdef const char *find_pack(const PackStore *store, const Key *key) noexcept nogil:
    """The content of the pack with this key, or NULL if the store has none."""
    cdef Pack *pack = place_of(store, key)[0]
    return NULL if pack == NULL else <char *>pack + HEADER


cdef char *start_pack(const Key *key, int64_t size) noexcept nogil:
    """Room for the content of a pack that is not in the store, or NULL."""
    cdef Pack *pack = <Pack *>allocate(pack_bytes(size))
    if pack == NULL:
        return NULL
    pack.branches[0] = pack.branches[1] = NULL
    pack.key, pack.size = key[0], size
    return <char *>pack + HEADER


cdef void finish_pack(PackStore *store, char *content, bint complete) noexcept nogil:
    """Add a started pack to the store, or drop it."""
    cdef Pack *pack = <Pack *>(content - HEADER)
    if not complete:
        free(pack)
        return
    place_of(store, &pack.key)[0] = pack
    store.bytes += pack_bytes(pack.size)


cdef void free_tree(Pack *pack) noexcept nogil:
    if pack != NULL:
        free_tree(pack.branches[0])
        free_tree(pack.branches[1])
        free(pack)


cdef void free_packs(PackStore *store) noexcept nogil:
    free_tree(<Pack *>store.root)
    store.root, store.bytes = NULL, 0
