"""Operators as Python calls: run at once, traced into a block, or replayed from one."""
