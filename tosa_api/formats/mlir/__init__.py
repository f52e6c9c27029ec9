"""Reads and writes the TOSA dialect as MLIR text."""
