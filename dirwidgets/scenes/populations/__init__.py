"""Views of sub-populations, of differences between samples, and of important variables."""
