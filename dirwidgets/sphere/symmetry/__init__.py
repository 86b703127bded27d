"""Rotational symmetry: the rotasymmetrizer, its estimator, and the test."""
