"""The parts of `modal_regions`: where to look, the test of curvature, and the count of peaks."""
