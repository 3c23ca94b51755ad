"""Speed and memory benchmarks. docs/performance.md gives their methods and results."""
