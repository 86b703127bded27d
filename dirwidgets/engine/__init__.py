"""Kernel sums: compiled pair loops, spectra, threads and constants. Arguments are not checked."""
