"""A backup and a `setup.json` as they were first released. The fixtures are never made again."""

import shutil
from contextlib import closing
from pathlib import Path

from narrator.storage import backup, history
from narrator.storage.preferences import FILE_NAME, PreferenceFile, Preferences, Wifi
from narrator.storage.quarantine import Quarantine
from narrator.storage.store import Store

FIXTURES = Path(__file__).parent / "fixtures"
NAMES = ["ana", "bo", "cy", "di", "eli"]


def test_every_preference_of_format_1_is_read(tmp_path):
    shutil.copy(FIXTURES / "setup-1.json", tmp_path / FILE_NAME)
    assert PreferenceFile(tmp_path, {}).saved == Preferences(
        wifi=Wifi("Café", "garlic-and-stakes"),
        sms_url="json://127.0.0.1:8025/?:to={number}",
        sound_device="HDMI",
        sounds=False,
        address="party.local",
        port=28080,
    )


def test_a_backup_of_version_2_has_its_party_profiles_and_history(tmp_path):
    database = backup.unpacked((FIXTURES / "backup-2.zip").read_bytes())
    with closing(Store(database, Quarantine(tmp_path))) as store:
        seats, profiles = store.load_party(0, fresh=False).party.seats, store.load_profiles()
        past, game = history.replayed(store, 1)
    assert [seat.name for seat in seats] == [name for name, _ in game.players] == NAMES
    assert [profiles.get(seat.profile).career.games for seat in seats] == [1] * len(NAMES)
    assert past.side == game.outcome.side == "village"
