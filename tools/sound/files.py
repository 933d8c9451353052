"""Writing samples as WAV and Ogg Vorbis."""

import struct
import subprocess
import wave
from pathlib import Path

from mixing import RATE, Samples

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"

_FULL_SCALE = 32767
_OGG_SERIAL = 1
_OGG_QUALITY = 4


def _pcm(sound: Samples) -> bytes:
    return struct.pack(f"<{len(sound)}h", *(round(x * _FULL_SCALE) for x in sound))


def write_wav(path: Path, sound: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(_pcm(sound))


def write_ogg(path: Path, sound: Samples) -> None:
    source = ["--raw", "--raw-chan=1", "--raw-bits=16", f"--raw-rate={RATE}", "--raw-endianness=0"]
    stream = [f"--quality={_OGG_QUALITY}", f"--serial={_OGG_SERIAL}"]
    command = ["oggenc", "--quiet", *source, *stream, "-"]
    path.write_bytes(subprocess.run(command, input=_pcm(sound), stdout=subprocess.PIPE, check=True).stdout)
