"""Set voicegm up in .venv, then run it.

python3 run.py demo        or any other voicegm command, or none
python3 run.py test        the tests
"""

import ctypes.util
import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "constraints.txt"  # the versions that the tests run with
PYTEST = ["pytest", "-n", "2", "--dist", "loadfile"]  # each worker may hold a Whisper model
LIBRARIES = {"espeak-ng": "espeak-ng", "portaudio": "libportaudio2"}  # and their Debian packages


def step(*command: object) -> bool:
    """Standard output is kept for voicegm, and standard input for the players."""
    words = [str(word) for word in command]
    return subprocess.call(words, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def install_libraries() -> None:
    """Where this cannot be done, voicegm names the line that does it, and goes on without."""
    missing = [package for name, package in LIBRARIES.items() if not ctypes.util.find_library(name)]
    if not missing or not shutil.which("apt-get"):
        return
    if os.geteuid() == 0:
        apt = ["apt-get", "-qq"]
    elif shutil.which("sudo") and sys.stdin.isatty():
        apt = ["sudo", "apt-get", "-qq"]
    else:
        return
    print(f"Installing {' and '.join(missing)} with apt.", file=sys.stderr)
    if step(*apt, "update"):
        step(*apt, "install", "-y", "--no-install-recommends", *missing)


def install(extras: str) -> None:
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing voicegm in {VENV}, once.", file=sys.stderr)
    install_libraries()
    if not shutil.which("pip", path=PYTHON.parent) and not step(sys.executable, "-m", "venv", VENV):
        sys.exit("Python cannot make a virtual environment; on Debian: apt install python3-venv")
    if uv := shutil.which("uv"):  # several times faster. By name, since it parts a path at spaces
        install = [uv, "--directory", ROOT, "pip", "install", "--python", PYTHON]
        lock = ["--constraint", LOCK.name]
    else:
        install, lock = [PYTHON, "-m", "pip", "install"], ["--constraint", LOCK]
    if not step(*install, "--quiet", *lock * bool(extras), "--editable", f"{ROOT}{extras}"):
        sys.exit("The installation failed: see the message above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("voicegm needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    install("[dev]" if testing else "")
    if testing:
        os.chdir(ROOT)
    module = [*PYTEST, *arguments[1:]] if testing else ["voicegm", *arguments]
    command = [str(PYTHON), "-m", *module]
    if os.name == "posix":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # voicegm gets Ctrl-C too, and must finish saving
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
