"""What the scripts that kill the program as it saves have in common."""
import os
import random
import subprocess
import time
from pathlib import Path
from typing import Callable, Iterable, Optional

quiet = dict(stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def kill_while_writing(command: list, writes: int, drafts: Callable[[], Iterable[Path]],
                       env: Optional[dict] = None) -> bool:
    """False if the program ended, or wrote too little, before it could be killed."""
    process = subprocess.Popen(command, env=env, **quiet)
    seen, give_up = set(), time.monotonic() + 20
    while len(seen) < writes and process.poll() is None and time.monotonic() < give_up:
        if fresh := set(drafts()) - seen:
            # A window whose game is over stays open, and writes no more.
            seen, give_up = seen | fresh, time.monotonic() + 2
    until = time.perf_counter() + random.uniform(0, 0.0015)
    while time.perf_counter() < until:
        pass
    process.kill()
    return process.wait() < 0 and len(seen) >= writes


def parts(folder: Path, pattern: str) -> Callable[[], Iterable[Path]]:
    return lambda: folder.glob(pattern + ".sandtable-*.part")


def window_at(home: Path) -> dict:
    """The environment of a window that has no display and no pauses, and keeps its files in this folder."""
    (home / "sandtable").mkdir(exist_ok=True)
    (home / "sandtable/settings.ini").write_text("[General]\nbeat=0\n")
    folders = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(home))
    return os.environ | folders | {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
