"""Writing samples as WAV, and compressing a WAV."""

import struct
import subprocess
import wave
from pathlib import Path

from mixing import RATE, Samples

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"
TEST_SOUNDS = SOUNDS.parent / "tests" / "sounds"

_FULL_SCALE = 32767


def _pcm(sound: Samples) -> bytes:
    return struct.pack(f"<{len(sound)}h", *(round(x * _FULL_SCALE) for x in sound))


def write_wav(path: Path, sound: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(_pcm(sound))


def compress(wav: Path, folder: Path) -> None:
    """Write Ogg Vorbis and MP3 copies of `wav` into `folder`."""
    folder.mkdir(exist_ok=True)
    target = folder / wav.stem
    subprocess.run(["oggenc", "--quiet", "--serial=1", f"--output={target}.ogg", wav], check=True)
    subprocess.run(["lame", "--quiet", "-b", "64", wav, f"{target}.mp3"], check=True)
