"""Plays the game's sounds. All loading and all device work is on a thread that the first sound starts."""

import atexit
import ctypes
import sys
import threading
import wave
from array import array
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from enum import StrEnum
from functools import cache
from itertools import zip_longest
from queue import Empty, SimpleQueue

from cardgames.system.paths import RESOURCES

SAMPLE_RATE = 44_100
MAX_VOICES = 6
IDLE_SECONDS = 2.0  # longer than any sound, so that closing the device cuts none short

_BLOCK_MS = 40  # shorter blocks leave gaps while the table or a backup holds the interpreter
_FULL_SCALE = 32_767


class Sound(StrEnum):
    LIFT = "lift"
    PLACE = "place"
    REFUSE = "refuse"
    MATCH = "match"
    TICK = "tick"
    PULSE = "pulse"
    EIGHT = "eight"
    WIN = "win"
    FANFARE = "fanfare"
    BONUS = "bonus"


STEPS = {Sound.MATCH: 12, Sound.EIGHT: 4}
"""The sounds that come in several pitches, and how many each has."""


class Mixer:
    """Sums the sounds that are playing. One thread may `add` while another calls `read`."""

    def __init__(self) -> None:
        self._added: deque[memoryview] = deque(maxlen=MAX_VOICES)
        self._voices: list[memoryview] = []

    def add(self, samples: memoryview) -> None:
        # Copies that start together would only be one sound, louder.
        if not any(samples is waiting for waiting in self._added.copy()):
            self._added.append(samples)

    def read(self, frames: int, gain: float) -> bytes:
        while self._added:
            self._voices.append(self._added.popleft())
        del self._voices[MAX_VOICES:]  # the newest give way: cutting off an older one would click
        sums = map(sum, zip_longest(*(voice[:frames] for voice in self._voices), fillvalue=0))
        block = array("h", [max(-_FULL_SCALE, min(_FULL_SCALE, round(total * gain))) for total in sums])
        self._voices = [voice[frames:] for voice in self._voices if len(voice) > frames]
        return block.tobytes().ljust(frames * block.itemsize, b"\0")


Source = Callable[[int], bytes]
"""Gives the next so many frames: mono, 16 bits, at SAMPLE_RATE."""


@contextmanager
def system_output(source: Source) -> Iterator[None]:
    """Plays `source` on the default audio device until the block ends. Raises if there is none."""
    import miniaudio  # here, where a failure to load it costs only the sound

    def blocks() -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield source(frames)

    _silence_alsa()
    # Not JACK, which prints when it has no server, nor the null backend, which works hard to play nothing.
    backends = [miniaudio.Backend[name] for name in ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")]
    with miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_BLOCK_MS,
        backends=backends,
        app_name="Cardgames",
    ) as device:
        stream = blocks()
        next(stream)
        device.start(stream)
        yield


class Speaker:
    """Plays sounds without ever making its caller wait. The audio device is open only while sounds keep coming."""

    def __init__(
        self,
        volume: float = 1.0,
        output: Callable[[Source], AbstractContextManager[object]] = system_output,
        idle_seconds: float = IDLE_SECONDS,
    ) -> None:
        self.volume = volume
        """From 0 to 1. While it is 0 nothing is loaded."""
        self._output = output
        self._idle_seconds = idle_seconds
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._closed = False

    def play(self, sound: Sound, step: int = 0) -> None:
        """Start a sound and return at once. For a sound in STEPS, `step` chooses the pitch, from 0 up."""
        if self.volume <= 0 or self._closed:
            return
        self._requests.put(clip_name(sound, step))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
            atexit.register(self.close)  # a device must not call into an interpreter that is shutting down

    def close(self) -> None:
        self._closed = True
        if self._thread is not None:
            atexit.unregister(self.close)
            self._requests.put(None)
            self._thread.join(timeout=1)  # a hung audio driver must not keep the app from quitting

    def _serve(self) -> None:
        # Between bursts the device is closed and this wait has no timeout, so nothing wakes.
        while not self._closed and (name := self._requests.get()):
            with suppress(Empty):
                self._play_burst(name)

    def _play_burst(self, name: str | None) -> None:
        """Keep the device open while sounds keep coming. Raises Empty after a pause."""
        mixer = Mixer()
        with ExitStack() as stack:
            # Whatever is wrong with the audio, the game goes on in silence, and the next burst tries again.
            with suppress(Exception):
                stack.enter_context(self._output(lambda frames: mixer.read(frames, self._gain)))
            while name:
                with suppress(Exception):
                    mixer.add(load_clip(name))
                name = self._requests.get(timeout=self._idle_seconds)

    @property
    def _gain(self) -> float:
        """The volume squared, so that equal steps of volume sound about equal."""
        return min(self.volume, 1.0) ** 2


def clip_name(sound: Sound, step: int = 0) -> str:
    return f"{sound}-{min(max(step, 0), STEPS[sound] - 1) + 1}" if sound in STEPS else sound.value


@cache
def load_clip(name: str) -> memoryview:
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        return memoryview(file.readframes(file.getnframes())).cast("h")


@cache
def _silence_alsa() -> object:
    """ALSA prints its search for a device unless it has an error handler. The cache keeps ours alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
