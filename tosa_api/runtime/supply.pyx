"""Prepares the kernels of a plan, and counts the memory that they keep.

A plan is a graph's steps for one set of input sizes. A product is a convolution or a matrix
multiplication, and its epilogue the RESCALE and CLAMP that it applies to its own result.
"""

cimport numpy as cnp
from libc.stdint cimport int64_t, uintptr_t

from tosa_api.core.operation cimport Operation

from tosa_api._generated.enums import NanPropagationMode
from tosa_api.analysis.budgets import Allowance
from tosa_api.runtime.kernel import narrow, prepare

cnp.import_array()

cdef int64_t FREE_BYTES = Allowance.FREE


cdef class KernelSupply:
    """Makes the kernels of one plan, within its allowance of memory.

    `packs` has the packed forms of the constants that `checker` knows, and `pairs` the
    loops that were found for chains of two int8 values. All plans share them.
    """

    def __init__(self, checker, dict packs, dict pairs, int threads):
        self.pairs = pairs
        self.checker, self.packs, self.threads, self.tuned = checker, packs, threads, checker.tuned
        self.allowance = checker.budgets.for_kernels()
        self.left = self.allowance.left

    cdef Packs packs_of(self, Inference inference, Checked checked):
        if not checked.traits.is_product or inference.checker is not self.checker:
            return None
        if len(checked.inputs) < 2 or checked.reads[1] not in inference.constants:
            return None
        weight = checked.inputs[1]
        key = (<uintptr_t>cnp.PyArray_DATA(weight.data), weight.code, weight.shape)
        if key not in self.packs:
            self.packs[key] = Packs(), weight  # holding `weight` keeps its address unique
        return self.packs[key][0]

    cdef Kernel kernel(self, Inference inference, Step step, Step rescale, Step clamp):
        """None if no kernel applies that epilogue."""
        cdef Packs packs = self.packs_of(inference, step.members[0])
        cdef Operation scaling = None if rescale is None else rescale.operation
        cdef Kernel kernel
        bounds = None
        if clamp is not None:
            low, high, nan_mode = clamp.operation.attributes[:3]
            bounds = (low, high, nan_mode == NanPropagationMode.IGNORE)
        while True:
            kernel = prepare(
                step.operation, packs, self.threads, self.tuned, scaling, bounds,
                max(self.left, FREE_BYTES),
            )
            if (kernel is not None and not kernel.late) or not self.extend():
                break
        if kernel is not None:
            self.left -= kernel.nbytes + kernel.packed_nbytes
            self.nbytes += kernel.nbytes + (kernel.packed_nbytes if packs is None else 0)
        return kernel

    cdef Kernel narrowed(self, Kernel product, int64_t rows, bint recurs):
        """The product for that many of its rows, or None if it has no tuned kernel for them."""
        cdef Kernel kernel = narrow(product, rows, recurs, max(self.left, FREE_BYTES))
        if kernel is not None:
            self.left -= kernel.nbytes + kernel.packed_nbytes
            self.nbytes += kernel.nbytes
        return kernel

    cdef bint extend(self) except -1:
        self.allowance.left = self.left
        is_more = self.allowance.extend()
        self.left = self.allowance.left
        return is_more
