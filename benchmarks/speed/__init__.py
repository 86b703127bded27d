"""One module for each topic, with a ``jobs()`` generator; see ``benchmarks/harness.py``."""
