"""The parts of the goodness-of-fit test: null models, the wild bootstrap, and the integral."""
