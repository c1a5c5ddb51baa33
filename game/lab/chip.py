"""What one claim costs on the 6502, as the emulator measures it."""

MEMORY = {  # bytes
    "Map A": 6656,
    "Map B": 6656,
    "Code": 687,
    "Stack": 256,
    "Marks": 208,
    "The rest": 29,
}
CYCLES = 453_690
CLOCK = 1_000_000  # cycles a second
