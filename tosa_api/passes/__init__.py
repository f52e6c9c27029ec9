"""Rewrites of a block, one to a file, each made of named rules."""
