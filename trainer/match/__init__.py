"""Playing against the computer, and the record that a game leaves."""

from trainer.match.record import Record, read_record, write_record

__all__ = ["Record", "read_record", "write_record"]
