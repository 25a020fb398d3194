"""The parts of `bench.usual`."""
