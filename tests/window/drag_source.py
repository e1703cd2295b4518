"""drag_source.py [URI]...: a window to drag a list of files from, as from a file manager."""

import sys

import gi

gi.require_version("Gtk", "4.0")
gi.require_version("Gdk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

if __name__ == "__main__":
    uris = GLib.Bytes.new("\r\n".join(["# files", *sys.argv[1:], ""]).encode())
    source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
    loop = GLib.MainLoop()
    source.connect("drag-end", lambda *_: loop.quit())
    window = Gtk.Window(title="Source", decorated=False, default_width=100, default_height=40)
    window.add_controller(source)
    window.present()
    loop.run()
