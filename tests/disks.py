"""A disk that fills up, and a browser's storage."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from game.system.save_places import BrowserStorage


@contextmanager
def room_for(size):
    """No file can be written beyond this many bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


class Tab:
    """A tab's localStorage. As in a browser, its writes reach the other tabs a moment later."""

    def __init__(self, shared, room=10**6):
        self.shared, self.items, self.sent, self.room = shared, dict(shared), [], room
        page = SimpleNamespace(keepStorage=lambda: None)
        self.place = BrowserStorage(SimpleNamespace(localStorage=self, polderPage=page))

    def key(self, index):
        return [*self.items, None][index]

    def getItem(self, key):
        return self.items.get(key)

    def setItem(self, key, text):
        if sum(map(len, (self.items | {key: text}).values())) > self.room:
            raise RuntimeError("QuotaExceededError")
        self.items[key] = text
        self.sent.append((key, text))

    def removeItem(self, key):
        self.items.pop(key, None)
        self.sent.append((key, None))

    def settle(self):
        for key, text in self.sent:
            self.shared.pop(key, None)
            self.shared |= {} if text is None else {key: text}
        self.items, self.sent = dict(self.shared), []
