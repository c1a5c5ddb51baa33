"""What the tests of palette share with others."""

import numpy as np


def linear(colour):
    parts = np.array(list(colour.to_bytes(3))) / 255
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)


def ratio(a, b, eye=None):
    """WCAG's contrast ratio. The fitting itself measures in Oklab."""
    eye = np.eye(3) if eye is None else np.array(eye)
    dark, light = sorted(np.clip(eye @ linear(c), 0, 1) @ [0.2126, 0.7152, 0.0722] for c in (a, b))
    return (light + 0.05) / (dark + 0.05)


PICO = "000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 ff004d ffa300 ffec27 00e436 29adff"
PICO += " 83769c ff77a8 ffccaa"
