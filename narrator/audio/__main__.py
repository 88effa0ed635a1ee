"""The voice process. `VoiceProcess` starts it with the clip folder, a scratch folder, and `sounds` or `speech`."""

import contextlib
import os
import queue
import shutil
import sys
from pathlib import Path

from narrator.assets import asset_folder
from narrator.audio.clips import ClipCache
from narrator.audio.messages import Order
from narrator.audio.mixer import Mixer
from narrator.audio.speaker import Speaker
from narrator.audio.voices import Voices
from narrator.pipes import connect_to_parent, kill_group

TICK = 0.02  # seconds between steps of a fade, and between looks at the workers; an order is taken at once


def main() -> None:
    clips, scratch, with_sounds = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3] == "sounds"

    def leave() -> None:
        shutil.rmtree(scratch, ignore_errors=True)
        kill_group(os.getpid())

    orders: queue.SimpleQueue[Order] = queue.SimpleQueue()
    report = connect_to_parent(Order, orders.put, leave)
    mixer = Mixer(asset_folder("sounds") if with_sounds else None)
    speaker = Speaker(Voices(scratch), ClipCache(clips, spare=scratch), mixer, report)
    while True:
        with contextlib.suppress(queue.Empty):
            speaker.obey(orders.get(timeout=TICK))
        if orders.empty():
            speaker.tick()


if __name__ == "__main__":
    main()
