"""Quiet sounds, made on the spot, so that there is nothing to download."""

from functools import cache
from typing import Any

import js

from freecell.app.ports import Cue
from freecell.browser.dom import listen

# Pitches in hertz, played one after another, and how many seconds each takes to die away.
_TUNES = {
    Cue.MOVE: ((330,), 0.05),
    Cue.HOME: ((660, 880), 0.09),
    Cue.REFUSED: ((150,), 0.12),
    Cue.WON: ((523, 659, 784, 1047), 0.4),
}
_LOUDNESS = 0.07


@cache
def _speaker() -> Any:
    return js.AudioContext.new()


def _close_speaker() -> None:
    """On an iPhone, one that has been in the background can stay silent for good."""
    if _speaker.cache_info().currsize:
        _speaker().close()
        _speaker.cache_clear()


@cache
def _watch_the_page() -> None:
    listen(js.document, "visibilitychange", lambda _: _close_speaker())


def play(cue: Cue) -> None:
    _watch_the_page()
    speaker = _speaker()
    if speaker.state != "running":
        speaker.resume()
    pitches, length = _TUNES[cue]
    for index, pitch in enumerate(pitches):
        start = speaker.currentTime + index * length / 3
        tone, volume = speaker.createOscillator(), speaker.createGain()
        tone.type = "triangle"
        tone.frequency.value = pitch
        volume.gain.setValueAtTime(_LOUDNESS, start)
        volume.gain.exponentialRampToValueAtTime(_LOUDNESS / 100, start + length)
        tone.connect(volume).connect(speaker.destination)
        tone.start(start)
        tone.stop(start + length)
