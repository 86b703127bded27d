"""Rotationally symmetric laws about the last coordinate axis, for the simulations."""

import numpy as np

#: Each law's link, as a function of the colatitude.
LINKS = {
    "cap": lambda a: np.exp(5 * np.cos(a)),
    "tight cap": lambda a: np.exp(400 * (np.cos(a) - 1)),
    "opposite caps": lambda a: np.cosh(10 * np.cos(a)),
    "unequal caps": lambda a: 7 * np.exp(10 * np.cos(a)) + 3 * np.exp(-10 * np.cos(a)),
    "girdle": lambda a: np.exp(-10 * np.cos(a) ** 2),
    "cone": lambda a: np.exp(-50 * (a - 1) ** 2),
    "cap and halo": lambda a: 60 * np.exp(300 * (np.cos(a) - 1)) + np.exp(3 * (np.cos(a) - 1)),
    "claw": lambda a: np.exp(np.cos(a)) + 8 * np.cos(8 * a) ** 20 * (np.abs(a - 1.2) < 0.6),
}
ANGLES = np.pi * (np.arange(8000) + 0.5) / 8000


def masses(shape, q):
    """The probability of each small zone around `ANGLES`."""
    unscaled = LINKS[shape](ANGLES) * np.sin(ANGLES) ** (q - 1)
    return unscaled / unscaled.sum()


def draw(shape, q, n, rng):
    """n unit vectors on the sphere of dimension q."""
    angles = rng.choice(ANGLES, n, p=masses(shape, q)) + rng.uniform(-1, 1, n) * ANGLES[0]
    signs = rng.normal(size=(n, q))
    signs *= (np.sin(angles) / np.linalg.norm(signs, axis=1))[:, np.newaxis]
    return np.column_stack([signs, np.cos(angles)])
