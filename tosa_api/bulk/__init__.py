"""Many samples through one graph: streams, executors and resumable jobs."""
