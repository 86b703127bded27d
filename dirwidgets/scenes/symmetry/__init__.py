"""The before-and-after picture of the rotasymmetrizer."""
