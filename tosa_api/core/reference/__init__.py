"""Plain kernels: the specification, loop for loop. Tuned kernels are tested against them."""
