"""Local polynomial regression of a number on a direction."""
