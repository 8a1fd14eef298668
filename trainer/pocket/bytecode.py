"""Imports straight from zip files, each module compiled once on this device. It runs before anything of ours.

Only a Python of Pyodide's own version could compile at build time, and compiling is most of a cold start.
"""

import marshal
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import MAGIC_NUMBER, spec_from_file_location
from io import BytesIO
from types import CodeType
from typing import Any
from zipfile import ZipFile

ROOT = "/app"
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # a .pyc file that is trusted as it is


class Importer:
    def __init__(self, kept: bytes, standard_library: bytes, *archives: bytes) -> None:
        self._compiled: dict[str, tuple[int, bytes]] = (
            marshal.loads(kept) if kept else {}
        )  # with the source's CRC
        self._homes: dict[str, ZipFile] = {}
        for content in (standard_library, *archives):
            archive = ZipFile(BytesIO(content))
            for name in archive.namelist():
                if name.endswith(".py"):
                    self._homes[name] = archive
                # Alembic reads the migrations from their folder.
                if content is not standard_library and (not name.endswith(".py") or "/migrations/" in name):
                    archive.extract(name, ROOT)
        self._namespaces = {name.partition("/")[0] for name in self._homes if "/" in name}
        self._at_start, self._grown = list(sys.modules), False
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.path.append(ROOT)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if file := self._file_of(name):
            return spec_from_file_location(name, f"{ROOT}/{file}", loader=_Loader(name, file, self))
        return ModuleSpec(name, None, is_package=True) if name in self._namespaces else None

    def code(self, file: str) -> bytes:
        archive = self._homes[file]
        crc = archive.getinfo(file).CRC
        if self._compiled.get(file, (None,))[0] != crc:
            code = compile(archive.read(file), f"{ROOT}/{file}", "exec", dont_inherit=True, optimize=2)
            self._compiled[file], self._grown = (crc, marshal.dumps(code)), True
        return self._compiled[file][1]

    def to_keep(self) -> bytes | None:
        """None if nothing has been compiled since it was last asked."""
        grown, self._grown = self._grown, False
        return marshal.dumps(self._compiled) if grown else None

    def starter(self) -> Iterator[bytes | None]:
        """Step by step, a standard library for the next start: what is imported before this, compiled."""
        with ZipFile(content := BytesIO(), "w") as archive:
            for file in filter(None, map(self._file_of, self._at_start)):
                archive.writestr(f"{file}c", _UNCHECKED + self.code(file))
                yield None
        yield content.getvalue()

    def _file_of(self, module: str) -> str | None:
        stem = module.replace(".", "/")
        return next((file for file in (f"{stem}/__init__.py", f"{stem}.py") if file in self._homes), None)


class _Loader(SourceFileLoader):
    def __init__(self, name: str, file: str, importer: Importer) -> None:
        super().__init__(name, f"{ROOT}/{file}")
        self._file, self._importer = file, importer

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(self._importer.code(self._file))
        return code
