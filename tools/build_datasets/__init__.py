"""Rebuilds the tables bundled in dirwidgets.datasets from the packages that publish them."""
