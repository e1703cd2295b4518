"""Walks a program's tree of accessible objects.

The accessibility library makes nine calls for each widget, one after another, and a busy window may paint
between any two. Here a whole level of the tree is asked at once, with three calls for each widget.

Never iterate over the application, or index it. If a window has closed since they were counted, GTK answers
with its last one, and dies if that is hidden. `windows` lists them in one call.
"""

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gi.repository import Gio, GLib

from desktop import PATIENCE

Accessible = Any

OLDER_ROLES = {"toggle button": "push button", "button": "push button", "radio button": "check box",
               "switch": "check box", "last defined": "check box"}  # the latter, to an older library
ACCESSIBLE = "org.a11y.atspi.Accessible"
ROOT = "/org/a11y/atspi/accessible/root"
MOST_PENDING = 100  # The bus refuses a call while 128 await their replies.

known_roles: dict[str, str] = {}  # by path, which GTK never uses twice
known_windows: dict[str, Accessible] = {}  # likewise


class Gone(GLib.Error):
    """A widget went away while it was being read."""


def path_of(node: Accessible) -> str:
    """The library gives None as the parent of a widget that has gone."""
    if node is None:
        raise Gone("the widget has gone")
    return str(node.path)


def role_of(node: Accessible) -> str:
    """As GTK 4.8 has it."""
    name = known_roles.get(path_of(node)) or str(node.getRoleName())
    return OLDER_ROLES.get(name, name)


@dataclass
class Node:
    program: str
    path: str
    parent: "Node | None" = None
    index: int = 0

    @functools.cached_property
    def accessible(self) -> Accessible:
        """The library's own object for it."""
        assert self.parent
        if self.parent.path == ROOT:
            return self._window(self.parent.accessible)
        above = self.parent.accessible
        child = above.getChildAtIndex(self.index)
        if child is None or child.path != self.path:
            child = next((other for other in above if other is not None and other.path == self.path), None)
        if child is None:
            raise Gone("the widget has gone")
        return child

    def _window(self, application: Accessible) -> Accessible:
        """The library can only fetch it by index, so that is done once, before a test can have closed it."""
        if self.path not in known_windows:
            paths = [node.path for node in windows(application)]
            window = application.getChildAtIndex(paths.index(self.path)) if self.path in paths else None
            if window is None or window.path != self.path:
                raise Gone("the window has gone")
            known_windows[self.path] = window
        return known_windows[self.path]

    @property
    def name(self) -> str:
        return str(properties([self], "Name")[0] or "")


def ask(method: str, calls: list[tuple[Node, GLib.Variant | None]]) -> list[Any]:
    """Each one's answer, or None if it has gone. A program that does not answer is an error."""
    interface, _, member = method.rpartition(".")
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    results: dict[int, Gio.AsyncResult] = {}
    context = GLib.MainContext()  # The default one would hand the library its events in mid-walk.
    context.push_thread_default()
    try:
        for index, (node, arguments) in enumerate(calls):
            bus.call(node.program, node.path, interface, member, arguments, None, Gio.DBusCallFlags.NONE,
                     PATIENCE * 1000, None, lambda _, result, place: results.update({place: result}), index)
            while len(results) <= index - MOST_PENDING:
                context.iteration(True)
        while len(results) < len(calls):
            context.iteration(True)
    finally:
        context.pop_thread_default()

    def answer(index: int) -> Any:
        try:
            return bus.call_finish(results[index]).unpack()[0]
        except GLib.Error as error:
            if (error.matches(Gio.dbus_error_quark(), Gio.DBusError.UNKNOWN_METHOD)
                    or error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.INVALID_ARGUMENT)):
                return None
            raise

    return [answer(index) for index in range(len(calls))]


def properties(nodes: list[Node], name: str) -> list[Any]:
    wanted = GLib.Variant("(ss)", (ACCESSIBLE, name))
    return ask("org.freedesktop.DBus.Properties.Get", [(node, wanted) for node in nodes])


def children(parents: list[Node]) -> list[Node]:
    """One by one, since GTK 4.8's GetChildren stops at a stack."""
    places = [(parent, index) for parent, count in zip(parents, properties(parents, "ChildCount"))
              for index in range(count or 0)]
    found = ask(f"{ACCESSIBLE}.GetChildAtIndex", [(parent, GLib.Variant("(i)", (index,)))
                                                  for parent, index in places])
    return [Node(*child, *place) for child, place in zip(found, places) if child and child[0]]


def showing(nodes: list[Node]) -> list[Node]:
    """GTK calls a page visible even if it has never been in front, but gives it no width."""
    import pyatspi

    def has_width(node: Node) -> bool:
        frame = GLib.Variant("(u)", (int(pyatspi.WINDOW_COORDS),))
        extents = ask("org.a11y.atspi.Component.GetExtents", [(node, frame)])[0]
        return bool(extents and extents[2] > 0)

    states = ask(f"{ACCESSIBLE}.GetState", [(node, None) for node in nodes])
    visible = [node for node, bits in zip(nodes, states) if bits and bits[0] >> pyatspi.STATE_VISIBLE & 1]
    new = [node for node in visible if node.path not in known_roles]
    for node, role in zip(new, ask(f"{ACCESSIBLE}.GetRole", [(node, None) for node in new])):
        if role is not None:
            known_roles[node.path] = pyatspi.Atspi.role_get_name(pyatspi.Atspi.Role(role))
    return [node for node in visible
            if node.path in known_roles and (role_of(node) != "scroll pane" or has_width(node))]


def node_of(accessible: Accessible) -> Node:
    if accessible.app is None:
        raise Gone("the widget has gone")
    node = Node(accessible.app.bus_name, accessible.path)
    node.accessible = accessible
    return node


def windows(application: Accessible) -> list[Node]:
    """Those that are open, oldest first."""
    root = node_of(application)
    return [Node(*window, root) for window in ask(f"{ACCESSIBLE}.GetChildren", [(root, None)])[0] or []]


def walk(top: Accessible) -> Iterator[Node]:
    """What is showing within it, nearest first."""
    level = windows(top) if path_of(top) == ROOT else children([node_of(top)])
    while level := showing(level):
        yield from level
        level = children(level)
