"""Pictures of a regression on directions, and of its goodness-of-fit test."""
