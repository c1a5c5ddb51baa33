"""A frame's work is counted in calls, which do not vary with the machine as its time does.

After making frames cheaper, lower the budget: python tools/frames.py --measure calls --budget
"""

import json
import sys

import pytest
from frames import BUDGET, PARTS, probe, summary

MARGIN = 1.1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="saving makes other calls on other systems")
@pytest.mark.parametrize("part", PARTS)
def test_the_median_and_the_busiest_frame_keep_to_their_budgets(part):
    budget, calls = json.loads(BUDGET.read_text("utf-8"))[part], summary(probe(part, "calls"))
    over = [
        f"{frame}: {calls[frame]:.0f} calls, against {budget[frame]}"
        for frame in ("median", "max")
        if calls[frame] > MARGIN * budget[frame]
    ]
    assert over == []
