"""Speed and memory benchmarks. docs/measurements.md gives their methods and results."""
