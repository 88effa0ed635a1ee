"""How loud each part of the mix is from moment to moment. Arithmetic only: time is an argument."""

import math
from typing import NamedTuple

from narrator.audio.mastering import SPEECH_PEAK
from narrator.audio.pieces import PIECES

SOUND_PEAK = 0.8  # no file in sounds/ goes above this
SPEECH_GAIN, AMBIENCE_GAIN, EFFECT_GAIN = 0.7, 0.4, 0.5
CEILING = 0.94  # the rest is for the overshoot of resampling
DUCKED = 0.3
MUSIC_GAIN, MUSIC_DUCKED = 0.8, 0.25
AMBIENCE_UNDER_MUSIC = 0.5

CROSS_FADE, DUCK, RECOVER = 2.0, 0.12, 1.2  # seconds for a whole sweep
HOLD = 0.6  # longer than the gap between two lines, so that the ambience does not pump


class Gains(NamedTuple):
    speech: float
    effects: float
    ambience: dict[str, float]
    piece: str | None
    music: float


class Levels:
    def __init__(self) -> None:
        self.ambience: str | None = None
        self.music: str | None = None
        self.music_volume = 1.0
        self._piece: str | None = None
        self._piece_fade = 0.0
        self._fades: dict[str, float] = {}
        self._ambience_share = 1.0
        self._duck = 1.0
        self._limiter = 1.0  # turns down all but the speech
        self._quiet_for = HOLD

    def advance(self, seconds: float, *, speaking: bool, effects: int) -> Gains:
        """Gains under which the mix cannot clip, even if every sound peaks on the same sample.

        SDL only adds channels up, so call this before starting a sound, counting that sound.
        """
        if self.ambience:
            self._fades.setdefault(self.ambience, 0.0)
        for name, fade in list(self._fades.items()):
            self._fades[name] = _towards(fade, float(name == self.ambience), seconds / CROSS_FADE)
            if not self._fades[name] and name != self.ambience:
                del self._fades[name]

        self._quiet_for = 0.0 if speaking else self._quiet_for + seconds
        if self._quiet_for < HOLD:
            self._duck = _towards(self._duck, DUCKED, seconds / DUCK)
        else:
            self._duck = _towards(self._duck, 1.0, seconds / RECOVER)

        self._follow_music(seconds)
        share = AMBIENCE_UNDER_MUSIC if self._piece else 1.0
        self._ambience_share = _towards(self._ambience_share, share, seconds / CROSS_FADE)

        bed = AMBIENCE_GAIN * self._ambience_share * self._duck
        # A sine keeps the power steady while one ambience gives way to another.
        beds = {name: bed * math.sin(fade * math.pi / 2) for name, fade in self._fades.items()}
        music_duck = 1 - (1 - self._duck) * (1 - MUSIC_DUCKED) / (1 - DUCKED)
        music = MUSIC_GAIN * self.music_volume * music_duck * self._piece_fade
        demand = SOUND_PEAK * (sum(beds.values()) + music + effects * EFFECT_GAIN)
        headroom = CEILING - (SPEECH_PEAK * SPEECH_GAIN if speaking else 0.0)
        self._limiter = min(headroom / max(demand, headroom), self._limiter + seconds / RECOVER)
        ambience = {name: gain * self._limiter for name, gain in beds.items()}
        return Gains(SPEECH_GAIN, EFFECT_GAIN * self._limiter, ambience, self._piece, music * self._limiter)

    def _follow_music(self, seconds: float) -> None:
        """Two tunes at once would clash, so one fades right out, and then the next begins at full strength."""
        wanted = self.music if self.music in PIECES and self.music_volume else None
        if self._piece:
            step = seconds / PIECES[self._piece].fade_out
            self._piece_fade = _towards(self._piece_fade, float(self._piece == wanted), step)
        if not self._piece_fade:
            self._piece, self._piece_fade = wanted, float(wanted is not None)


def _towards(value: float, target: float, step: float) -> float:
    return min(max(target, value - step), value + step)
