"""One module for each measure. Its `run(stage)` yields the tables to print."""
