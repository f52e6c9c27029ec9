"""Reads and writes TOSA files of every version."""
