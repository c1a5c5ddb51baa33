"""The palettes that need no file, in the order of the roles. The default is resources.pyxpal."""

BUILT_IN = {
    "dusk": """1a1028 38265e 4a3478 f0a8b8 7a3f3a f2b880 2c5a4c fff0dc
               5f9468 b0b060 ffd85a ff8a3c f0485c ffb0d8 57c8b8 b0a8cc""",
    "winter": """101c2c 1c3a54 27506c b8e4f0 6a5648 c8b498 5c8484 ffffff
                 d4e4ec a4c4b8 ffcc44 f58a3a e84c50 f8a8dc b084ec 98b0c4""",
    "delft": """0c1848 1c3488 2848a8 b8d0f8 5068a8 ffffff 7490d4 fcfaf0
                dce4f4 b4c4ec ffd860 f4a048 f07850 f8d8d8 8cd0f0 a4b4dc""",
    "neon": """05030f 181040 0e0a28 30d8f0 582870 f0e8ff 0c5848 ffffff
               18b878 a0f040 fff030 ff9020 ff3860 ff78e0 a060ff 90a8d0""",
    # Four shades.
    "peat": """241810 241810 5e4430 b89460 241810 b89460 241810 f6e8c0
               b89460 f6e8c0 f6e8c0 f6e8c0 f6e8c0 f6e8c0 b89460 b89460""",
    # For colour-blind players: everything differs from the sea in lightness, not only in hue.
    "beacon": """000814 06244c 0c3468 9cd4f8 6c5428 fff0c0 54683c ffffff
                 b0b478 dcdc98 ffe630 f0a020 f87c38 f8c8e4 58b4f0 c0c4cc""",
}
