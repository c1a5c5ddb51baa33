import pytest

from game.scenes.demo import DEMOS, Demo


@pytest.mark.slow
def test_every_demo_is_won_unharmed_and_the_first_comes_round_again(start):
    """If this fails after a change to the rules, run tools/demos.py."""
    demo, names = Demo(start().stage), []
    for _ in DEMOS.read_text().splitlines():
        world = demo.view.world
        while demo.view.world is world:
            demo.update()
            assert not world.deaths
        assert world.won_at
        names.append(world.coast.name)
    assert len({*names}) == 6
    assert demo.view.world.coast.name == names[0]
