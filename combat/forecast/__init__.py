"""The forecast of a fight: who takes part, the child process that plays it out, and the charts."""
