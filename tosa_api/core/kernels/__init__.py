"""Tuned kernels: packing, tiling, threads and the proofs that let them skip checks."""
