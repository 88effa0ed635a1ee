"""A voice for each language, or none."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from narrator.audio.clips import clip_name
from narrator.audio.fragments import fragments
from narrator.audio.jobs import Job
from narrator.audio.messages import Configure, Named, Started, Unspoken
from narrator.audio.system_worker import NoSuchVoiceError, choose_voice
from narrator.audio.text import speakable
from narrator.commands.advice import advice_on
from narrator.locales.language import ENGLISH_DICTION
from narrator.locales.languages import installed
from tests.support.sound import find_clip

DICTIONS = {code: words.about.diction() for code, words in installed().items()}
TURKISH = DICTIONS["tr"]


def test_a_languages_own_letters_reach_its_voice():
    assert speakable("Çağrı & İñigo, Straße, Łukasz", TURKISH) == "Çağrı ve İñigo, Straße, Lukasz"
    assert speakable("Çağrı") == "Çagri"
    assert speakable("« Ma sœur ! »", DICTIONS["fr"]) == "Ma sœur!"
    assert fragments(Named("Sıra sende, ", "Işıl", "."), 1.0, TURKISH)[-1].job == Job("Işıl.", 1.0, "İşte")


def test_a_clip_is_of_one_language_and_one_narrator():
    dictions = (ENGLISH_DICTION, TURKISH, replace(ENGLISH_DICTION, model="en_US-ljspeech-medium"))
    names = {voice: {clip_name(voice, Job("Ana", 1), diction=it) for it in dictions} for voice in ("natural", "system")}
    assert (len(names["natural"]), len(names["system"])) == (3, 2)


def test_the_voice_follows_the_language_and_is_silent_in_one_that_it_lacks(open_booth):
    booth = open_booth(Configure("system", aloud=False))
    booth.status()
    english = booth.clip(booth.say("1984")).read_bytes()
    booth.send(Configure("system", aloud=False, diction=replace(TURKISH, locale="tlh", espeak="art/none")))
    assert booth.status(lambda status: "no_language" in status.problems).voice == "none"
    assert isinstance(booth.say("1984"), Unspoken)
    booth.send(Configure("system", aloud=False, diction=TURKISH))
    booth.status(lambda status: status.voice == "system")
    turkish = booth.say("1984")
    assert isinstance(turkish, Started) and len(booth.clip(turkish).read_bytes()) != len(english)


def test_each_language_has_a_system_voice_that_is_given_its_letters(open_booth):
    """Transliterated, each pair would sound alike. Garbled, a word would be spelled out at length."""
    pairs = {"de": ("Maße", "Masse"), "es": ("año", "ano"), "pt": ("maçã", "maca"), "tr": ("dağı", "dagi")}
    booth, numbers = open_booth(Configure("none")), set()
    for language, diction in DICTIONS.items():
        booth.send(Configure("system", aloud=False, diction=diction))
        booth.status(lambda status: status.voice == "system")
        numbers.add(booth.say("1984").seconds)
        seconds = [booth.say(word).seconds for word in pairs.get(language, ())]
        assert len(set(seconds)) == len(seconds) and max(seconds, default=0) < 1, language
        booth.send(Configure("none", diction=diction))
        booth.status(lambda status: status.voice == "none")
    assert len(numbers) == len(DICTIONS)


def test_turkish_is_read_by_the_system_voice_and_the_host_is_told_why(open_booth):
    booth = open_booth(Configure("natural", diction=TURKISH))
    status = booth.status()
    assert (status.voice, status.voices) == ("system", ("system", "none"))
    assert "forbids commercial use" in advice_on(status)["no_model"]
    started = booth.say("Gece.")
    assert find_clip(booth.listen(started.seconds + 0.2), booth.clip(started)) is not None


def test_a_mac_or_a_pc_never_reads_with_another_languages_voice(monkeypatch):
    monkeypatch.setattr("narrator.audio.system_worker.USES_ESPEAK", False)
    voices, chosen = [SimpleNamespace(id="daniel", name="Daniel", languages=["en_GB"])], []
    engine = SimpleNamespace(getProperty=lambda _: voices, setProperty=lambda _, voice: chosen.append(voice))
    with pytest.raises(NoSuchVoiceError):
        choose_voice(engine, TURKISH)
    voices.append(SimpleNamespace(id="yelda", name="Yelda", languages=["tr_TR"]))
    choose_voice(engine, TURKISH)
    assert chosen == ["yelda"]
