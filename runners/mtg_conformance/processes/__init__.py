"""Child processes, on every system: the pool of workers, and ending all that a process started."""
