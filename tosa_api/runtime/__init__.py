"""Turns a graph into steps, and runs them on one sample or on a stream of them."""
