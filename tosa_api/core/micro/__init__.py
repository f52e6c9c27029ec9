"""The innermost loops of the tuned kernels, in C, for each instruction set."""
