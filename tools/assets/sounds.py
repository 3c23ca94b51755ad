"""Synthesise the sounds in assets/sounds/. The noise is seeded, so every run gives the same sounds.

python -m tools.assets.sounds
"""

import wave

import numpy as np
from numpy.typing import NDArray

from tienlen.resources import asset_path

Signal = NDArray[np.float64]

RATE = 22050
# A pentatonic scale on D, in hertz.
D4, E4, G4, A4, B4 = 293.66, 329.63, 392.0, 440.0, 493.88
D5, E5, G5 = 2 * D4, 2 * E4, 2 * G4


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def rise(time: Signal, seconds: float) -> Signal:
    return np.sin(np.minimum(time / seconds, 1) * np.pi / 2) ** 2


def shaped(signal: Signal, attack: float) -> Signal:
    """Ease in from silence and out to it, so that neither end clicks, and scale the peak to 1."""
    time = times(len(signal) / RATE)
    signal = signal * rise(time, attack) * rise(time[::-1], time[-1] * 0.3)
    return signal / float(np.abs(signal).max())


def flick(seed: int, pitch: float, attack: float, decay: float) -> Signal:
    """Card against card: a band of noise about `pitch`."""
    time = times(attack + 6 * decay)
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(len(time)))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(time), 1 / RATE), 1) / pitch)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2) / 1.1), len(time))
    return shaped(noise * np.exp(-np.maximum(time - attack, 0) / decay), attack)


def knock(pitch: float, decay: float) -> Signal:
    """A struck skin or block, whose pitch drops as it settles."""
    time = times(5 * decay)
    phase = 2 * np.pi * pitch * (time + 0.4 * 0.015 * (1 - np.exp(-time / 0.015)))
    # The overtones carry a low knock through a laptop's speakers.
    overtones = (0.5 * np.sin(1.59 * phase) + 0.3 * np.sin(2.65 * phase)) * np.exp(-time / decay)
    return shaped((np.sin(phase) + overtones) * np.exp(-time / decay), 0.002)


def pluck(pitch: float, seconds: float, vibrato: float = 0) -> Signal:
    """A zither string: higher harmonics die sooner, and the player may shake the note as it rings."""
    time = times(seconds)
    bend = 1 + vibrato * rise(time, 0.35) * np.sin(2 * np.pi * 5.5 * time)
    phase = 2 * np.pi * pitch * np.cumsum(bend) / RATE
    string = np.zeros_like(time)
    for harmonic in range(1, 9):
        strength = np.sin(np.pi * harmonic * 0.22) / harmonic**1.6
        string += strength * np.sin(harmonic * phase) * np.exp(-time * (2.4 + 1.3 * harmonic) / seconds)
    return shaped(string, 0.004)


def gong(pitch: float, seconds: float) -> Signal:
    """A bossed gong: partials off the harmonic series, the lowest two beating slowly."""
    time = times(seconds)
    bronze = np.zeros_like(time)
    for ratio, strength in ((1, 1), (1.012, 0.4), (2.01, 0.6), (2.76, 0.3), (3.93, 0.16), (5.4, 0.07)):
        bronze += (
            strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time * (2.4 + ratio) / seconds)
        )
    return shaped(bronze, 0.012)


def mix(peak: float, *parts: tuple[float, float, Signal]) -> Signal:
    """Sum the parts, each a start in seconds, a gain and a signal, and scale the result to `peak`."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        first = round(start * RATE)
        total[first : first + len(signal)] += gain * signal
    return total * peak / float(np.abs(total).max())


def sounds() -> dict[str, Signal]:
    """The more often a sound is heard, the quieter it is."""
    climb = [(0.09 * step, 0.7, pluck(note, 0.7)) for step, note in enumerate((G4, A4, B4, D5, E5))]
    return {
        "select": mix(0.2, (0, 1, flick(1, 2400, 0.003, 0.008)), (0, 0.35, knock(520, 0.008))),
        "click": mix(0.2, (0, 1, knock(760, 0.009)), (0, 0.25, flick(2, 2200, 0.002, 0.004))),
        "deal": mix(0.22, (0, 1, flick(3, 2300, 0.014, 0.012)), (0.018, 0.3, knock(240, 0.01))),
        "play": mix(
            0.42,
            (0, 0.4, flick(4, 2100, 0.03, 0.012)),
            (0.035, 1, flick(5, 1200, 0.002, 0.016)),
            (0.035, 0.6, knock(165, 0.022)),
        ),
        "pass": mix(0.26, (0, 1, knock(230, 0.02)), (0.11, 0.75, knock(205, 0.022))),
        "clear": mix(0.22, (0, 1, flick(6, 1500, 0.08, 0.035)), (0.07, 0.7, flick(7, 900, 0.07, 0.04))),
        "swing": mix(0.2, (0, 1, flick(9, 1100, 0.13, 0.02))),
        # All at once, since it sounds as the cards land: their slap, the drum's skin and the bronze.
        "chop": mix(
            0.7,
            (0, 0.8, flick(8, 1300, 0.002, 0.02)),
            (0, 0.5, knock(165, 0.04)),
            (0, 1, knock(82, 0.12)),
            (0.01, 0.6, gong(G4 / 2, 1.4)),
        ),
        # The cards, a heartbeat on the drum, and a shaken note that is left hanging.
        "last_card": mix(
            0.42,
            (0, 0.3, flick(4, 2100, 0.03, 0.012)),
            (0.035, 0.7, flick(5, 1200, 0.002, 0.016)),
            (0.035, 1, knock(104, 0.05)),
            (0.27, 0.8, knock(92, 0.06)),
            (0.27, 0.45, pluck(E5, 0.9, 0.016)),
        ),
        "tense_turn": mix(
            0.28,
            (0, 0.9, knock(104, 0.04)),
            (0, 0.6, pluck(A4, 0.35)),
            (0.16, 0.7, knock(92, 0.05)),
            (0.16, 0.8, pluck(E5, 0.6, 0.016)),
        ),
        "turn": mix(0.24, (0, 0.7, pluck(A4, 0.35)), (0.085, 1, pluck(D5, 0.5))),
        "refuse": mix(0.26, (0, 1, pluck(B4 / 2, 0.13)), (0.1, 0.9, pluck(G4 / 2, 0.18))),
        "win": mix(0.5, *climb, (0.5, 1, pluck(G5, 1.3, 0.007)), (0.5, 0.6, pluck(G4 / 2, 1.3))),
        "lose": mix(
            0.32, (0, 0.8, pluck(A4, 0.6)), (0.2, 0.8, pluck(G4, 0.6)), (0.42, 1, pluck(E4, 1.0, 0.009))
        ),
    }


def main() -> None:
    for name, signal in sounds().items():
        with wave.open(str(asset_path("sounds", f"{name}.wav")), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
