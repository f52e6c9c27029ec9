"""Graphs: their records, checks, plans and execution."""
