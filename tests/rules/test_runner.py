"""The bot runner that the measuring tools share."""

import balance
import runner
from bots import Bot
from support import RESOURCES

from game.coasts import read_coasts
from game.rules.world import DEATH_HOLD


def test_every_frame_is_a_tick_a_drain_or_a_death():
    sea = runner.play_sea(runner.on_coast(read_coasts(RESOURCES)[0], 1), Bot("hunter", 1))
    assert sea.won
    assert sea.drain_frames > sea.dikes > 0
    assert sea.frames == sea.ticks + sea.drain_frames + sea.deaths * DEATH_HOLD


def test_balance_prints_scores_wins_and_a_mean_sea(capsys):
    coast = read_coasts(RESOURCES)[0]
    safe, daring = (balance.play(coast, style, 1) for style in ("hugger", "hunter"))
    balance.print_tables({"Bay": {"hugger": [safe], "hunter": [daring]}}, stay=False)
    scores, wins, means = (row for row in capsys.readouterr().out.split("\n") if "| Bay" in row)
    assert (
        scores == f"| Bay | {safe.score:,} | {daring.score:,} | {safe.score / daring.score:.2f} |"
    )
    assert wins == f"| Bay | 100% in {safe.ticks // 60} s | 100% in {daring.ticks // 60} s |"
    assert float(means.split("|")[-2]) == (safe.drain_frames + daring.drain_frames) / 2
