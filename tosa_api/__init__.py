"""Bit-exact TOSA, as typed Python functions."""
