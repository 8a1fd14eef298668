import configparser
import plistlib
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner
from PIL import Image

from tests.serving import wait_for
from trainer.cli import main, shortcut

AWKWARD = 'Мои "данные" $HOME 100%'


def test_on_linux_the_entry_runs_this_python_with_the_folder_as_it_is_named(tmp_path):
    (tmp_path / "Desktop").mkdir()
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "share"), "XDG_DESKTOP_DIR": None}
    result = CliRunner().invoke(
        main, ["shortcut", "--data-dir", str(tmp_path / AWKWARD), "--lang", "ru"], env=home
    )
    assert result.output == f"Значок готов: {tmp_path}/Desktop/durak-trainer.desktop\n"
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "share/applications/durak-trainer.desktop", "utf-8")
    fields = entry["Desktop Entry"]
    # Within its quotes, an entry escapes as a shell does.
    line = fields["Exec"].replace("%%", "%").replace("\\\\", "\\")
    words = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {line}"], text=True).splitlines()
    assert words[:4] == [sys.executable, "-m", "trainer", "--from-icon"] and str(tmp_path / AWKWARD) in words
    assert Path(fields["Icon"]).is_file() and fields["Terminal"] == "false"
    assert "--from-icon" in subprocess.check_output([*words, "--help"], text=True)


def test_on_macos_the_bundle_starts_the_command_and_has_an_icon(tmp_path):
    contents = shortcut.for_macos(Path("touch"), [str(tmp_path / AWKWARD)], tmp_path) / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    subprocess.run([contents / "MacOS" / about["CFBundleExecutable"]], check=True)
    assert wait_for((tmp_path / AWKWARD).exists)
    assert Image.open(contents / "Resources" / f"{about['CFBundleIconFile']}.icns").size == (512, 512)


def test_on_windows_powershell_is_given_a_python_with_no_console(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(subprocess, "run", lambda command, env, check: calls.append((command, env)))
    shortcut.for_windows(tmp_path / "python.exe", ["--data-dir", "C:\\Мои данные"], tmp_path)
    [(command, given)] = calls
    assert "данные" not in " ".join(command) and given["DURAK_ARGUMENTS"] == '--data-dir "C:\\Мои данные"'
    assert given["DURAK_TARGET"].endswith("pythonw.exe")
    assert Image.open(given["DURAK_ICON"]).size == (192, 192)
