import subprocess
import sys
import zipfile
from pathlib import Path

from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from trainer.web import server

TOP = Path(__file__).parents[2]


def test_a_page_of_another_origin_sets_off_no_address_lookup(monkeypatch):
    lookups = []
    for name in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, name, lambda: lookups.append("asked"))
    assert not is_url_from_allowed_origins("https://example.org")
    assert len(lookups) == 2
    server.keep_address_private()
    assert not is_url_from_allowed_origins("https://example.org")
    assert len(lookups) == 2


def test_the_wheel_carries_everything_that_the_app_reads(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=TOP, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = set(wheel.namelist())

    def files(*patterns):
        found = (path for pattern in patterns for path in TOP.glob(pattern) if path.is_file())
        return {path.relative_to(TOP).as_posix() for path in found if "__pycache__" not in path.parts}

    bundled = files("app.py", ".streamlit/config.toml", "lessons/**/*", "puzzles/**/*")
    assert files("trainer/**/*") | {f"trainer/bundled/{name}" for name in bundled} <= packed
