from tests.server.buttons import check_buttons
from tests.server.chaos import Chaos
from tests.server.unlucky_page import MISHAPS


def test_games_end_by_the_pages_own_buttons_with_no_tap_lost_and_no_secret_astray(tmp_path, new_page, files_url):
    with Chaos(tmp_path, seed=1) as chaos:
        chaos.play("mixed", "village", 10, "surprise")
        chaos.play("one-phone", "village", 7)
        chaos.play("table", "oracle", 8)
        chaos.play("phones", "oracle", 8)
    assert all(chaos.figures[f"{mishap}s"] for mishap in MISHAPS), chaos.figures
    assert chaos.figures["server kills"] == 4
    one_of_each_kind = {tap.action["type"]: tap for tap in chaos.situations.values()}
    check_buttons(one_of_each_kind.values(), new_page, files_url)
