import multiprocessing
import time

from lanekeep import Match


def test_a_forked_child_neither_keeps_nor_ends_the_parents_bot():
    with Match.offline("meadow-1") as match:
        lingering = multiprocessing.get_context("fork").Process(target=time.sleep, args=(60,))
        lingering.start()
        closing = multiprocessing.get_context("fork").Process(target=match.close)
        closing.start()
        closing.join()
        assert closing.exitcode == 0
        assert match.wait(1).time == 1
    assert lingering.is_alive()
    lingering.kill()
    lingering.join()
