import runpy
import subprocess
import sys
import threading
import wave
from array import array
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from queue import SimpleQueue

import miniaudio
import pytest

from cardgames.system.paths import RESOURCES
from cardgames.ui.play import sounds
from cardgames.ui.play.sounds import MAX_VOICES, STEPS, Mixer, Sound, Speaker, clip_name, load_clip

ROOT = Path(__file__).parents[3]
CLIPS = sorted({clip_name(sound, step) for sound in Sound for step in range(max(STEPS.values()))})
PATIENCE = 20  # seconds; only a failing test waits this long


class Output:
    """Stands in for a device, and reports each time that it is opened and closed."""

    def __init__(self):
        self.events = SimpleQueue()
        self.may_open = threading.Event()
        self.may_open.set()

    @contextmanager
    def __call__(self, source):
        self.may_open.wait(PATIENCE)
        self.source, self.thread = source, threading.current_thread()
        self.events.put("opened")
        try:
            yield
        finally:
            self.events.put("closed")

    def next_events(self, count):
        return [self.events.get(timeout=PATIENCE) for _ in range(count)]

    def heard(self, frames):
        return array("h", self.source(frames)).tolist()


def clip(*samples):
    return memoryview(array("h", samples))


def read(mixer, frames, gain=1.0):
    return array("h", mixer.read(frames, gain)).tolist()


def test_overlapping_sounds_are_summed_and_then_there_is_silence():
    mixer = Mixer()
    mixer.add(clip(1, 2, 3, 4, 5))
    assert read(mixer, 2) == [1, 2]
    mixer.add(clip(10, -20))
    assert read(mixer, 4) == [13, -16, 5, 0]
    assert read(mixer, 2) == [0, 0]


def test_voices_are_capped_and_the_first_is_not_cut_off():
    mixer = Mixer()
    mixer.add(clip(*[1000] * 60))
    for _ in range(50):
        read(mixer, 1)
        mixer.add(clip(*[1] * 60))
    assert read(mixer, 1) == [1000 + MAX_VOICES - 1]


def test_copies_that_start_together_play_once():
    mixer, place = Mixer(), clip(7)
    mixer.add(place)
    mixer.add(place)
    assert read(mixer, 1) == [7]


def test_a_sum_too_loud_is_limited():
    mixer = Mixer()
    mixer.add(clip(30_000, -30_000))
    mixer.add(clip(20_000, -20_000))
    assert read(mixer, 2) == [32_767, -32_767]


def test_a_sound_reaches_the_output_at_the_current_volume():
    output, expected = Output(), load_clip("match-3").tolist()
    with closing(Speaker(output=output, idle_seconds=0)) as speaker:
        speaker.play(Sound.MATCH, 2)
        output.next_events(2)
        assert output.heard(500) == expected[:500]
        speaker.volume = 0.5
        assert output.heard(500) == [round(sample / 4) for sample in expected[500:1000]]
        speaker.volume = 0
        assert not any(output.heard(500))


def test_the_device_closes_when_idle_and_opens_again():
    output = Output()
    with closing(Speaker(output=output, idle_seconds=0)) as speaker:
        for _ in range(2):
            speaker.play(Sound.PLACE)
            assert output.next_events(2) == ["opened", "closed"]


def test_play_does_not_wait_for_the_device_and_close_ends_everything():
    output = Output()
    output.may_open.clear()
    with closing(Speaker(output=output, idle_seconds=PATIENCE)) as speaker:
        for sound in [*Sound] * 50:
            speaker.play(sound)
        assert output.events.empty()
        output.may_open.set()
        assert output.next_events(1) == ["opened"]
    speaker.play(Sound.WIN)
    output.thread.join(PATIENCE)
    assert not output.thread.is_alive()
    assert output.next_events(1) == ["closed"]
    assert output.events.empty()


def test_no_device_means_silence_and_a_later_try(capfd):
    tries = threading.Semaphore(0)

    def absent(source):
        tries.release()
        raise miniaudio.MiniaudioError("failed to init device")

    def tried_for_a_sound():
        speaker.play(Sound.LIFT)
        return tries.acquire(timeout=PATIENCE / 100)

    with closing(Speaker(output=absent, idle_seconds=0)) as speaker:
        for _ in range(2):
            # A sound that joins the burst which has just failed brings no new try.
            assert any(tried_for_a_sound() for _ in range(100))
    assert capfd.readouterr().err == ""


def test_a_missing_file_is_silent(monkeypatch):
    output = Output()
    monkeypatch.setattr(sounds, "clip_name", lambda sound, step: "absent")
    with closing(Speaker(output=output, idle_seconds=0)) as speaker:
        speaker.play(Sound.WIN)
        assert output.next_events(2) == ["opened", "closed"]
    assert not any(output.heard(500))


def test_miniaudio_pulls_from_the_source(monkeypatch):
    real_device, asked = miniaudio.PlaybackDevice, SimpleQueue()

    def null_device(**options):
        return real_device(**options | {"backends": [miniaudio.Backend.NULL]})

    def source(frames):
        asked.put(frames)
        return Mixer().read(frames, 1.0)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", null_device)
    with sounds.system_output(source):
        assert all(asked.get(timeout=PATIENCE) > 0 for _ in range(2))


def test_a_muted_speaker_loads_nothing():
    script = """
import sys, threading
from cardgames.ui.play.sounds import Sound, Speaker
Speaker(volume=0, output=None).play(Sound.WIN)
print(threading.active_count(), sys.modules.keys() & {"miniaudio", "PySide6"})
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "1 set()"


@pytest.mark.parametrize("name", CLIPS)
def test_a_clip_suits_the_mixer_and_neither_clips_nor_clicks(name):
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, sounds.SAMPLE_RATE)
    samples = load_clip(name)
    assert len(samples) < sounds.IDLE_SECONDS * sounds.SAMPLE_RATE
    assert 1_000 < max(map(abs, samples)) <= 32_767 / MAX_VOICES
    assert max(map(abs, [*samples[:3], *samples[-3:]])) < 10


def test_the_streak_rises_and_then_holds():
    def crossings(step):
        return sum(a < 0 <= b for a, b in pairwise(load_clip(clip_name(Sound.MATCH, step))[:8_000]))

    pitches = [crossings(step) for step in range(STEPS[Sound.MATCH])]
    assert pitches == sorted(set(pitches))
    assert (crossings(-1), crossings(40)) == (pitches[0], pitches[-1])


@pytest.mark.slow
def test_the_files_are_what_the_script_makes():
    made = runpy.run_path(str(ROOT / "packaging" / "tools" / "make_sounds.py"))["sounds"]()
    assert sorted(made) == CLIPS
    for name, samples in made.items():
        assert max(abs(a * 32_767 - b) for a, b in zip(samples, load_clip(name), strict=True)) < 1
