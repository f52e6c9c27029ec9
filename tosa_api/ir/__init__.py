"""What a graph is made of, and the one builder and rewriter that make and change it."""
