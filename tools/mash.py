"""Mash buttons and the mouse through the real scenes, and watch the memory. soak.py runs it."""

import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import redirect_stdout
from itertools import cycle
from pathlib import Path

import pyxel
from bots import Bot
from driver import ALL_KEYS, Driver
from tqdm import tqdm

from game.scenes.menus.title import Title
from game.scenes.play.play import Play

KEYS = [*ALL_KEYS, pyxel.MOUSE_BUTTON_LEFT, pyxel.MOUSE_BUTTON_RIGHT]
LEAVING = {pyxel.KEY_X, pyxel.KEY_ESCAPE, pyxel.KEY_BACKSPACE, pyxel.GAMEPAD1_BUTTON_B}
WEIGHTS = [0.15 if key in LEAVING else 1 for key in KEYS]
SAMPLES = 12
VISIT = 500, 2500  # frames


def peak_megabytes() -> float:
    import resource  # which Windows lacks

    unit = 1 if sys.platform == "darwin" else 1024
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6, 1)


def mash_scenes(frames: int, seed: int, players: int = 1) -> dict[str, object]:
    chance = random.Random(seed)
    visits: Counter[str] = Counter()
    memory: list[float] = []
    violations = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        tqdm(total=frames, unit="frame") as bar,
        redirect_stdout(sys.stderr),
    ):
        os.environ["HOME"] = os.environ["USERPROFILE"] = folder  # where the Workshop writes files
        driver = Driver(Path(folder), seed=seed, target=30, players=players)
        title = driver.scene
        assert isinstance(title, Title)
        driver.stage.host.can_quit = False

        def count() -> None:
            visits[type(driver.scene).__name__] += 1
            bar.update()

        driver.after_frame = count
        bot = Bot("bold", seed)
        entries = cycle(item for item in title.targets() if item.choose)
        next_visit = 0
        try:
            while (done := visits.total()) < frames:
                if done * SAMPLES >= frames * (len(memory) + 1):
                    memory.append(peak_megabytes())
                if done >= next_visit:
                    # Mashing alone would stay in the first mode that it came to.
                    next_visit = done + chance.randint(*VISIT)
                    driver.stage.close_all()
                    if choose := next(entries).choose:
                        choose()
                if isinstance(driver.scene, Play) and chance.random() < 0.03:
                    # Mashing alone would never see a level won.
                    driver.bot_plays(bot, lambda _: visits.total() > min(done + 900, frames))
                pyxel.set_mouse_pos(chance.randint(-9, 265), chance.randint(-9, 233))
                keys = chance.choices(KEYS, WEIGHTS, k=chance.randint(0, 3))
                driver.run(chance.choice([1, 1, 2, 5, 20]), *keys)
        except Exception:
            violations = 1
            traceback.print_exc()
            print(f"repeat it with --frames {frames} --seed {seed}", file=sys.stderr)
    return {
        "frames": visits.total(),
        "scenes": dict(visits),
        "peak_megabytes": [*memory, peak_megabytes()],
        "violations": violations,
    }
