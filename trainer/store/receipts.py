"""The last tap of each browser that changed anything, so that one sent again after a restart counts once."""

from sqlalchemy import Connection

from trainer.store import documents

_NAME = "secret-receipt"  # "secret" keeps a document out of the learner's export


def latest(connection: Connection, browser: str) -> object:
    document = documents.read(connection, browser, _NAME)
    return document and document.value


def write(connection: Connection, browser: str, receipt: str) -> None:
    documents.write(connection, browser, _NAME, receipt)
