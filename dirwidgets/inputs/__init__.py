"""Users' arrays, frames and options, checked and converted once."""
