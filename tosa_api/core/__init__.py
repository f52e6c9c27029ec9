"""Hand-written kernels, and the machinery that checks, prepares and runs one operator."""
