"""Edits that users make to a block: copying, cutting, rewriting and building by hand."""
