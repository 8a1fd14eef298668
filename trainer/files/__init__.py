"""Files as people save them: any usual encoding, YAML or JSON, within stated limits, faults by line."""

from trainer.files.document import Document, load
from trainer.files.text import MAX_BYTES, Fault, FileError, decode, read_bytes

__all__ = ["MAX_BYTES", "Document", "Fault", "FileError", "decode", "load", "read_bytes"]
