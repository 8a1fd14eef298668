"""`durak-trainer shortcut`: an icon that starts the trainer, or opens the one that is running."""

import plistlib
import re
import shlex
import struct
import subprocess
import sys
from os.path import lexists
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path, user_desktop_path

from trainer.cli.console import exit_with_error, write
from trainer.cli.storage import data_dir_option
from trainer.engine import Message, TrainerError
from trainer.language import DEFAULT_LANG, LANGS, Lang, say
from trainer.web.hosting import DEFAULT_PORT

_ICONS = Path(__file__).parents[1] / "pocket" / "icons"
NAME = "Durak Trainer"
_FROM_ICON = "--from-icon"  # also identifies a shortcut as ours


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, show_default=True)
@data_dir_option
@click.option("--lang", type=click.Choice(LANGS), help="The language to start in.")
def command(port: int, data_dir: Path, lang: Lang | None) -> None:
    """Put an icon on the desktop that starts the app."""
    arguments = ["-m", "trainer", _FROM_ICON, "--port", str(port), "--data-dir", str(data_dir.resolve())]
    make = {"win32": for_windows, "darwin": for_macos}.get(sys.platform, for_linux)
    try:
        made = make(
            Path(sys.executable), [*arguments, *(["--lang", lang] if lang else [])], user_desktop_path()
        )
    except TrainerError as error:
        exit_with_error(error.message, lang or DEFAULT_LANG)
    except OSError as error:
        exit_with_error(Message("shortcut-failed", cause=str(error)), lang or DEFAULT_LANG)
    write(say(Message("shortcut-made", file=str(made)), lang or DEFAULT_LANG))


def for_linux(python: Path, arguments: list[str], desktop: Path) -> Path:
    """Add a launcher to the applications menu, and to the desktop if there is one."""
    words = (re.sub(r'(["`$\\])', r"\\\1", word) for word in (str(python), *arguments))
    line = " ".join(f'"{word}"' for word in words).replace("\\", "\\\\").replace("%", "%%")
    fields = {
        "Type": "Application",
        "Name": NAME,
        "Exec": line,
        "Icon": _ICONS / "192.png",
        "Terminal": "false",
    }
    entry = "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in fields.items())
    folders = (user_data_path() / "applications", *([desktop] if desktop.is_dir() else []))
    for path in [_check_replaceable(folder / "durak-trainer.desktop") for folder in folders]:
        _write_file(path, f"{entry}Categories=Education;\n".encode())
    return path


def for_macos(python: Path, arguments: list[str], desktop: Path) -> Path:
    """Write an app bundle. Its script exits at once, so that a second click runs it again."""
    contents = _check_replaceable(desktop / f"{NAME}.app", "Contents/MacOS/start") / "Contents"
    png = (_ICONS / "512.png").read_bytes()
    script = f"#!/bin/sh\nnohup {shlex.join([str(python), *arguments])} >/dev/null 2>&1 &\n"
    about = {
        "CFBundleName": NAME,
        "CFBundleExecutable": "start",
        "CFBundleIconFile": "icon",
        "LSUIElement": True,
        # Without this, Apple silicon runs a bundle that is only a script under Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }
    _write_file(contents / "MacOS" / "start", script.encode())
    _write_file(contents / "Info.plist", plistlib.dumps(about | {"CFBundlePackageType": "APPL"}))
    sizes = struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic09", len(png) + 8)
    _write_file(contents / "Resources" / "icon.icns", sizes + png)
    return contents.parent


def for_windows(python: Path, arguments: list[str], desktop: Path) -> Path:
    """Write a .lnk file with IShellLinkW. WScript.Shell would drop letters outside the system code page."""
    import pythoncom
    from win32com.shell import shell

    png, made = (_ICONS / "192.png").read_bytes(), _check_replaceable(desktop / f"{NAME}.lnk")
    header = struct.pack("<3H4B2H2I", 0, 1, 1, 192, 192, 0, 0, 1, 32, len(png), 22)
    icon = _write_file(user_data_path("durak-trainer", appauthor=False) / "icon.ico", header + png)
    try:
        link: Any = pythoncom.CoCreateInstance(
            shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
        )
        link.SetPath(str(python.with_name("pythonw.exe")))  # it opens no console
        link.SetArguments(subprocess.list2cmdline(arguments))
        link.SetIconLocation(str(icon), 0)
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(made), True)
    except pythoncom.com_error as error:
        raise OSError(f"{made}: {error}") from None
    return made


def _check_replaceable(icon: Path, command_in: str = "") -> Path:
    """Return the path, or raise if a file that we did not write is there.

    Zero bytes are ignored because a Windows link stores its command in UTF-16.
    """
    file = icon / command_in
    if lexists(icon) and not (
        file.is_file() and _FROM_ICON.encode() in file.read_bytes().replace(b"\0", b"")
    ):
        raise TrainerError(Message("shortcut-not-ours", path=str(icon)))
    return icon


def _write_file(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    path.chmod(0o755)
    return path
