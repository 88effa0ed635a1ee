"""Which voice speaks: the best of those that the host allows and that work."""

from importlib.util import find_spec
from pathlib import Path

from narrator.audio.engine import Engine
from narrator.audio.messages import Problem, Status, Voice, VoiceChoice, allows_natural
from narrator.locales.language import ENGLISH_DICTION, Diction

SYSTEM_PATIENCE = 15.0  # seconds for one line
NATURAL_PATIENCE = 60.0  # also covers loading the model from an SD card, and a pause in its download


class Voices:
    def __init__(self, scratch: Path) -> None:
        self._choice: VoiceChoice = "none"
        self._scratch = scratch
        self._system, self._natural = self._system_for(ENGLISH_DICTION), self._natural_for(ENGLISH_DICTION)

    @property
    def engines(self) -> tuple[Engine, Engine]:
        return self._natural, self._system

    def _system_for(self, diction: Diction) -> Engine:
        engine = Engine(
            "system", self._scratch, resident=False, patience=SYSTEM_PATIENCE, when_broken="no_voice", diction=diction
        )
        if not diction.test_line:
            engine.state, engine.problem = "failed", "no_language"
        return engine

    def _natural_for(self, diction: Diction) -> Engine:
        engine = Engine(
            "natural",
            self._scratch,
            resident=True,
            patience=NATURAL_PATIENCE,
            when_broken="natural_broken",
            diction=diction,
        )
        if not diction.model:
            engine.state, engine.problem, engine.error = "failed", "no_model", diction.why_no_narrator
        elif not all(map(find_spec, ("piper", "onnx", "huggingface_hub"))):
            engine.state, engine.problem = "failed", "no_natural"
        return engine

    def choose(self, choice: VoiceChoice, diction: Diction) -> None:
        self._choice = choice
        if diction.locale != self._system.diction.locale:  # it goes on narrating while another narrator is fetched
            self._system.stop()
            self._system = self._system_for(diction)
        if diction != self._natural.diction:
            self._natural.stop()
            self._natural = self._natural_for(diction)
        self._system.start()  # whatever the choice, so that the host is offered it only if it works
        if self._natural in self._allowed():
            self._natural.start()
        else:
            self._natural.stop()

    def best(self) -> Engine | None:
        return next((engine for engine in self._allowed() if engine.state == "ready"), None)

    def is_deciding(self) -> bool:
        """Whether a better voice is moments away. A download is not waited for."""
        for engine in self._allowed():
            if engine.state == "ready":
                return False
            if engine.state == "trying" and engine.downloaded is None:
                return True
        return False

    def status(self, *, device: bool) -> Status:
        best = self.best()
        offered: list[Voice] = [engine.voice for engine in self.engines if engine.state != "failed"]
        problems: dict[Problem, str] = {} if device else {"no_device": ""}
        if self._natural in self._allowed() and self._natural.state == "failed":
            problems[self._natural.problem] = self._natural.error
        if self._allowed() and not best and self._system.state == "failed":
            problems[self._system.problem] = self._system.error
        voice = best.voice if best else "none"
        errors = {problem: error for problem, error in problems.items() if error}
        return Status(voice, (*offered, "none"), device, tuple(problems), self._natural.downloaded, errors)

    def _allowed(self) -> tuple[Engine, ...]:
        if self._choice == "none":
            return ()
        return self.engines if allows_natural(self._choice) else (self._system,)
