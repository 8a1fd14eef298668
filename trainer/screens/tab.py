"""One open tab of a browser. It answers requests in turn, and acts on each exactly once."""

import threading
from dataclasses import replace

from sqlalchemy import Connection

from trainer.screens.errors import error_page
from trainer.screens.events import Event
from trainer.screens.page import Live
from trainer.screens.payload import page_payload
from trainer.screens.request import Request
from trainer.screens.router import Arrival, arrive
from trainer.screens.routes import read_address
from trainer.screens.settings import Settings
from trainer.screens.site import Site
from trainer.screens.table.felt import Json
from trainer.screens.visit import Visit
from trainer.store import documents, learners, receipts


class Tab:
    def __init__(self, site: Site) -> None:
        self._site, self._lock = site, threading.Lock()
        self._visit: Visit | None = None
        self._number, self._reply = -1, Json()
        self.live: Live | None = None

    def answer(self, request: Request) -> Json:
        """A copy of the last request gets the last reply. After a restart, its receipt is in the database."""
        with self._lock:
            if request.number <= self._number:
                return self._reply
            store, browser, receipt = self._site.store, request.browser.id, f"{request.tab}/{request.number}"
            event = request.event
            if event is None or (request.again and store.read(receipts.latest, browser) == receipt):
                reply = self._page(store.read(self._visit_of, request), None)
            else:
                with store.first_write_also(receipts.write, browser, receipt):
                    reply = self._page(store.read(self._visit_of, request), event)
            self._number = request.number
            reply["number"] = request.number
            self._reply = reply | {"download": None}
            return reply

    def news(self) -> Json | None:
        """The live page as it stands now."""
        with self._lock:
            if self._visit is None or self.live is None:
                return None
            return self._page(replace(self._visit), None) | {"after": self._number}

    def _page(self, visit: Visit, event: Event | None) -> Json:
        try:
            arrival = arrive(visit, event)
            payload = page_payload(arrival.page, visit)
        except Exception as error:
            arrival = Arrival(error_page(error))
            payload = page_payload(arrival.page, visit)
        self._visit, self.live = visit, arrival.page.live
        return payload | {
            "movedTo": arrival.moved_to,
            "newStep": arrival.new_step,
            "memory": dict(visit.memory),
        }

    def _visit_of(self, connection: Connection, request: Request) -> Visit:
        learner = learners.present(connection, request.browser.id)
        kept = documents.read(connection, learner, "settings")
        settings = Settings.read(kept and kept.value, self._site.lang or request.browser.lang)
        route, params = read_address(request.address)
        return Visit(self._site, request.browser, learner, settings, route, params, dict(request.memory))
