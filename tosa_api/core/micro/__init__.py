"""Leaves in C: one register tile or one contiguous run, for each instruction set."""
