"""Timings beside other software, and simulations too long for the tests."""
