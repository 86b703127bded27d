"""Choosing the bandwidth of a density estimate from the data."""
