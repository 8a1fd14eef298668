"""What the package depends on, and what its wheel carries."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

TOP = Path(__file__).parents[1]


def test_streamlit_is_used_through_its_public_api_alone():
    imported = {}
    for path in [TOP / "app.py", *TOP.glob("trainer/**/*.py")]:
        for module in re.findall(
            r"^\s*(?:from|import) (streamlit\S*)", path.read_text("utf-8"), re.MULTILINE
        ):
            imported.setdefault(module, []).append(path)
    assert set(imported) == {"streamlit", "streamlit.components.v1", "streamlit.components.v2.types"}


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
