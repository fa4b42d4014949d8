"""Synthesises the game's sounds into resources/sounds. The same script always writes the same sounds."""

import math
import random
import struct
import wave
from collections.abc import Sequence
from pathlib import Path

SAMPLE_RATE = 44_100
DIRECTORY = Path(__file__).resolve().parents[2] / "resources" / "sounds"

Samples = list[float]
# Each partial's frequency as a multiple of the note's, and its level. The higher ones die sooner.
Timbre = Sequence[tuple[float, float]]

CHIME: Timbre = ((1, 1.0), (2, 0.25), (3, 0.08), (4, 0.05))
WOOD: Timbre = ((1, 1.0), (2.4, 0.35), (3.9, 0.12))
MELLOW: Timbre = ((1, 1.0), (2, 0.4), (3, 0.12))

# Semitones above C5. The pentatonic scale has no clashes, so notes may overlap in fast play.
SCALE = (-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21)


def pitch(semitones: int) -> float:
    return 523.25 * math.pow(2, semitones / 12)


def times(seconds: float) -> Samples:
    return [frame / SAMPLE_RATE for frame in range(round(seconds * SAMPLE_RATE))]


def faded(samples: Samples, attack: float) -> Samples:
    """Eased in from silence, and out again over the last third, so that neither end clicks."""

    def ease(share: float) -> float:
        return math.sin(min(share, 1.0) * math.pi / 2) ** 2

    last = len(samples) - 1
    return [
        sample * ease(frame / (attack * SAMPLE_RATE)) * ease(3 * (last - frame) / last)
        for frame, sample in enumerate(samples)
    ]


def note(frequency: float, seconds: float, timbre: Timbre, attack: float = 0.004) -> Samples:
    """A struck note."""

    def partial(multiple: float, time: float) -> float:
        return math.sin(math.tau * frequency * multiple * time) * math.exp(-4 * multiple * time / seconds)

    return faded(
        [sum(level * partial(multiple, t) for multiple, level in timbre) for t in times(seconds)], attack
    )


def rustle(low: float, high: float, seconds: float, attack: float) -> Samples:
    """Card on felt: a dying band of noise, made of many sines at random."""
    draw = random.Random(0).random  # the one method whose sequence Python promises to keep
    sines = [(math.tau * low * math.pow(high / low, draw()), math.tau * draw()) for _ in range(120)]
    noise = [
        sum(math.sin(speed * t + phase) for speed, phase in sines) * math.exp(-3 * t / seconds)
        for t in times(seconds)
    ]
    return faded(noise, attack)


def scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """The sum of the parts, each starting so many seconds in."""
    total: Samples = []
    for delay, samples in parts:
        start = round(delay * SAMPLE_RATE)
        total += [0.0] * (start + len(samples) - len(total))
        for frame, sample in enumerate(samples, start):
            total[frame] += sample
    return total


def arpeggio(tones: Sequence[int], gap: float, seconds: float) -> Samples:
    return mixed(*((gap * beat, note(pitch(tone), seconds, CHIME)) for beat, tone in enumerate(tones)))


def match(step: int) -> Samples:
    """Higher and louder with each step. From the fifth it has a second note, and from the ninth a third."""
    tones = [SCALE[step], SCALE[step] + 12, SCALE[step] + 7][: 1 + step // 4]
    return scaled(arpeggio(tones, 0.06, 0.3 + 0.015 * step), 0.09 + 0.006 * step)


def eight(step: int) -> Samples:
    """Each held 8 has a longer run than the last."""
    return scaled(
        arpeggio((-5, 0, 4, 7, 12, 16, 19, 24)[step : 2 * step + 2], 0.05, 0.45 + 0.1 * step),
        0.12 + 0.013 * step,
    )


def bonus() -> Samples:
    """The bonus round opens: a quick run up the whole scale, and a shower of high notes over a warm chord."""
    chord = [(0.42, note(pitch(tone), 1.2, MELLOW, 0.02)) for tone in (-12, -5, 4)]
    shower = arpeggio((24, 19, 28, 21, 24, 31, 28, 24), 0.085, 0.45)
    return scaled(mixed((0, arpeggio(SCALE, 0.035, 0.3)), *chord, (0.45, shower)), 0.16)


def sounds() -> dict[str, Samples]:
    """By file name. No peak is above a sixth of full scale, so six at once cannot clip."""
    lift = rustle(1_200, 5_000, 0.09, attack=0.03)
    place = mixed((0, note(190, 0.08, WOOD)), (0, scaled(rustle(600, 3_500, 0.05, attack=0.003), 0.7)))
    refuse = mixed((0, note(pitch(-12), 0.14, MELLOW, 0.01)), (0.09, note(pitch(-15), 0.2, MELLOW, 0.01)))
    run_up = [(0.1 * beat, note(pitch(tone), 0.6, CHIME)) for beat, tone in enumerate((-5, 0, 4, 7))]
    chord = [(0.46 + 0.015 * beat, note(pitch(tone), 1.1, CHIME)) for beat, tone in enumerate((0, 7, 12, 16))]
    call = [
        (at, note(pitch(tone), 0.3, MELLOW))
        for at, tone in ((0, 0), (0.11, 0), (0.22, 0), (0.33, 4), (0.5, 7))
    ]
    heartbeat = mixed((0, note(150, 0.1, MELLOW, 0.01)), (0.15, note(125, 0.13, MELLOW, 0.01)))
    stepped = {f"match-{step + 1}": match(step) for step in range(len(SCALE))}
    stepped |= {f"eight-{step + 1}": eight(step) for step in range(4)}
    return stepped | {
        "fanfare": scaled(mixed(*call, (0.67, arpeggio((0, 7, 12, 16, 19), 0.015, 1.0))), 0.16),
        "bonus": bonus(),
        "pulse": scaled(heartbeat, 0.14),
        "lift": scaled(lift, 0.06),
        "place": scaled(place, 0.15),
        "refuse": scaled(refuse, 0.12),
        "tick": scaled(note(pitch(14), 0.05, WOOD, attack=0.002), 0.1),
        "win": scaled(mixed(*run_up, *chord), 0.16),
    }


def write_sounds(directory: Path) -> None:
    directory.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(directory / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(SAMPLE_RATE)
            file.writeframes(struct.pack(f"{len(samples)}h", *(round(sample * 32_767) for sample in samples)))


if __name__ == "__main__":
    write_sounds(DIRECTORY)
