"""The sounds of cards, made on the spot from bursts of noise, so that there is nothing to fetch."""

import os
from array import array
from functools import cache
from typing import Any, NamedTuple

import js
from pyodide.ffi import to_js

from freecell.app.ports import Cue
from freecell.browser.dom import listen
from freecell.timer import Scheduler, Timer


class _Burst(NamedTuple):
    """Noise around a pitch, which swells and dies away. Times are in seconds."""

    start: float
    hertz: float
    swell: float
    fade: float
    loudness: float


def _snap(start: float, loudness: float = 1) -> list[_Burst]:
    """A card's edge, and then its body, meeting the cloth."""
    return [
        _Burst(start, 2600, 0.002, 0.03, 0.3 * loudness),
        _Burst(start + 0.004, 320, 0.004, 0.06, 0.7 * loudness),
    ]


def _riffle(start: float, cards: int, apart: float) -> list[_Burst]:
    # No two cards sound quite alike.
    return [
        _Burst(start + card * apart, 1900 + card * 737 % 1500, 0.003, 0.035, 0.2)
        for card in range(cards)
    ]


_SOUNDS = {
    Cue.MOVE: [_Burst(0, 4200, 0.03, 0.03, 0.05), *_snap(0.04)],
    Cue.HOME: [_Burst(0, 5200, 0.07, 0.05, 0.09), *_snap(0.1, 0.8)],
    Cue.REFUSED: [_Burst(start, 220, 0.004, 0.07, 0.9) for start in (0, 0.1)],
    Cue.DEALT: [*_riffle(0, 13, 0.034), *_snap(0.47, 0.6)],
    # A riffle shuffle, and the pack squared on the table.
    Cue.WON: [*_riffle(0, 26, 0.02), *_snap(0.68), *_snap(0.82)],
}
_NOISE_RATE, _NOISE_SAMPLES = 22_050, 8192
_AWAKE_SECONDS = 3  # a device's sound hardware draws power for as long as it is held


class Speaker:
    def __init__(self, scheduler: Scheduler) -> None:
        self._output: Any = None
        self._noise = _noise()
        self._rest = Timer(scheduler)
        listen(js.document, "visibilitychange", lambda _: self._close())

    def play(self, cue: Cue) -> None:
        self._output = output = self._output or js.AudioContext.new()
        output.resume()
        self._rest.start(_AWAKE_SECONDS, output.suspend)
        now = output.currentTime
        for burst in _SOUNDS[cue]:
            self._sound(burst._replace(start=now + burst.start))

    def _sound(self, burst: _Burst) -> None:
        output, peak = self._output, burst.start + burst.swell
        source, band, volume = (
            output.createBufferSource(),
            output.createBiquadFilter(),
            output.createGain(),
        )
        source.buffer, source.loop = self._noise, True
        band.type, band.frequency.value, band.Q.value = "bandpass", burst.hertz, 0.8
        volume.gain.setValueAtTime(0, burst.start)
        volume.gain.linearRampToValueAtTime(burst.loudness, peak)
        volume.gain.exponentialRampToValueAtTime(burst.loudness / 100, peak + burst.fade)
        source.connect(band).connect(volume).connect(output.destination)
        source.start(burst.start, burst.start % self._noise.duration)
        source.stop(peak + burst.fade)

    def _close(self) -> None:
        """On an iPhone, an output that has been in the background can stay silent for good."""
        self._rest.stop()
        if self._output:
            self._output.close()
            self._output = None


speaker = cache(Speaker)


def _noise() -> Any:
    samples = array("f", (byte / 127.5 - 1 for byte in os.urandom(_NOISE_SAMPLES)))
    noise = js.AudioBuffer.new(length=_NOISE_SAMPLES, sampleRate=_NOISE_RATE)
    noise.copyToChannel(to_js(samples), 0)
    return noise
