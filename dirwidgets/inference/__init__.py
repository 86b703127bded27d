"""What serves both geometries: tests, comparisons and resampling."""
