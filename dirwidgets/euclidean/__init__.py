"""Densities, derivatives and bandwidth matrices for point clouds in R^d."""
