#include "app/window/keys.h"

#include "scene/kind.h"

#include <glib/gi18n.h>

static const CaromKey keys[] = {
    {N_("Clock")},
    {N_("Play or pause"), "space", "win.play-pause", CAROM_KEY_PLAY},
    {N_("Restart"), "<Control>r", "win.restart"},
    {N_("Reset"), "<Control><Shift>r", "win.reset"},
    {N_("Slower"), "minus KP_Subtract", "win.slower", CAROM_KEY_RUNNING},
    {N_("Faster"), "plus equal KP_Add", "win.faster", CAROM_KEY_RUNNING},
    {N_("Step back"), "comma", "win.step-back", CAROM_KEY_RUNNING},
    {N_("Step forward"), "period", "win.step", CAROM_KEY_RUNNING},
    {N_("Previous impact"), "b", "win.previous-impact", CAROM_KEY_RUNNING},
    {N_("Next impact"), "n", "win.next-impact", CAROM_KEY_RUNNING},
    {N_("Pause at impacts"), "i", "win.pause-at-impacts", CAROM_KEY_RUNNING},
    {N_("Pause when…"), "w", "win.pause-when", CAROM_KEY_RUNNING},

    {N_("Presenting and lessons")},
    {N_("Present on the whole screen"), "F11 F5", "win.presenting"},
    {N_("Stop presenting"), "Escape", "win.stop-presenting", CAROM_KEY_LEFT_OVER},
    {N_("Show or hide the side"), "F9", "win.side"},
    {N_("Pen"), "d", "win.pen", CAROM_KEY_RUNNING},
    {N_("Erase"), "x", "win.erase", CAROM_KEY_RUNNING},
    {N_("Go on"), "Page_Down", "win.forward", CAROM_KEY_CLICKER},
    {N_("Go back"), "Page_Up", "win.back", CAROM_KEY_CLICKER},

    {N_("Scenes")},
    {N_("Choose a scene"), "<Control>l", "win.scenes"},
    {N_("New scene"), "<Control>n", "win.new"},
    {N_("Open a file"), "<Control>o", "win.open"},
    {N_("Save"), "<Control>s", "win.save"},
    {N_("Save under another name"), "<Control><Shift>s", "win.save-as"},
    {N_("Undo"), "<Control>z", "win.undo", CAROM_KEY_UNDO},
    {N_("Redo"), "<Control><Shift>z <Control>y", "win.redo", CAROM_KEY_UNDO},

    {N_("Pictures")},
    {N_("Make a figure"), "<Control>e", "win.export"},
    {N_("Copy the figure"), "<Control>c", "win.copy", CAROM_KEY_COPY},
    {N_("Save the figure as last time"), "<Control><Shift>e", "win.export-again"},
    {N_("Print"), "<Control>p", "win.print"},

    {N_("Results")},
    {N_("Graph"), "<Alt>1", "win.results::graphs"},
    {N_("Impacts"), "<Alt>2", "win.results::impacts"},
    {N_("Notebook"), "<Alt>3", "win.results::notebook"},
    {N_("Light gates"), "<Alt>4", "win.results::gates"},
    {N_("Hide the results"), "<Alt>0", "win.results::none"},
    {N_("Keep the run to compare"), "k", "win.keep-run", CAROM_KEY_RUNNING},
    {N_("Measure from this moment"), "f", "win.span-start", CAROM_KEY_RUNNING},
    {N_("Measure until this moment"), "u", "win.span-end", CAROM_KEY_RUNNING},

    {N_("On the stage")},
    {N_("Take the next ball or handle"), "Return", NULL, CAROM_KEY_LOCAL},
    {N_("Show a thing’s numbers"), "m", NULL, CAROM_KEY_LOCAL},
    {N_("Move what is held"), "Left", NULL, CAROM_KEY_LOCAL, N_("Arrow keys")},
    {N_("Throw the chosen ball"), "<Control>Left", NULL, CAROM_KEY_LOCAL, N_("Ctrl+Arrow keys")},
    {N_("Let go"), "Escape", NULL, CAROM_KEY_LOCAL},
    {N_("Throw at random, if the scene allows"), "t", NULL, CAROM_KEY_LOCAL},
    {N_("Free-body diagram"), "g", "win.free-body", CAROM_KEY_RUNNING},
    {N_("Components"), "c", "win.components", CAROM_KEY_RUNNING},
    {N_("Take the ruler"), "r", NULL, CAROM_KEY_LOCAL},
    {N_("Take the protractor"), "p", NULL, CAROM_KEY_LOCAL},
    {N_("Start or stop the stopwatch"), "s", NULL, CAROM_KEY_LOCAL},
    {N_("Set the stopwatch to zero"), "z", NULL, CAROM_KEY_LOCAL},
    {N_("Pan, or hop an instrument to a ball"), "<Shift>Left", NULL, CAROM_KEY_LOCAL, N_("Shift+Arrow keys")},
    {N_("Zoom in"), "<Control>plus <Control>equal <Control>KP_Add", "win.zoom-in"},
    {N_("Zoom out"), "<Control>minus <Control>KP_Subtract", "win.zoom-out"},
    {N_("Show the whole box"), "<Control>0 <Control>KP_0", "win.zoom-fit"},

    {N_("Editing")},
    {N_("Start or stop editing"), "F2", "win.edit"},
    {N_("Select the next thing"), "Return", NULL, CAROM_KEY_LOCAL},
    {N_("Select the previous thing"), "<Shift>Return", NULL, CAROM_KEY_LOCAL},
    {N_("Select nothing"), "Escape", NULL, CAROM_KEY_LOCAL},
    {N_("Move it"), "Left", NULL, CAROM_KEY_LOCAL, N_("Arrow keys")},
    {N_("Move it finely"), "<Control>Left", NULL, CAROM_KEY_LOCAL, N_("Ctrl+Arrow keys")},
    {N_("Move its handle, as for a velocity"), "<Shift>Left", NULL, CAROM_KEY_LOCAL, N_("Shift+Arrow keys")},
    {NULL}, /* the editor's tools */
    {N_("Duplicate"), "<Control>d", "win.duplicate"},
    {N_("Delete"), "Delete", NULL, CAROM_KEY_LOCAL},

    {N_("General")},
    {N_("Next control"), "Tab", NULL, CAROM_KEY_LOCAL},
    {N_("Go to the stage"), "F6", "win.focus-stage"},
    {N_("Main menu"), "F10", NULL, CAROM_KEY_LOCAL},
    {N_("Help"), "F1", "win.help"},
    {N_("Keyboard Shortcuts"), "<Control>question", "win.shortcuts"},
    {N_("Quit"), "<Control>q", "app.quit"},
};

const CaromKey *carom_keys(gsize *count)
{
    static GArray *all;
    if (!all) {
        all = g_array_new(FALSE, FALSE, sizeof(CaromKey));
        for (const CaromKey *key = keys; key < keys + G_N_ELEMENTS(keys); key++) {
            if (key->title)
                g_array_append_vals(all, key, 1);
            for (guint i = 0; !key->title && carom_tool(i); i++)
                g_array_append_vals(
                    all, (&(CaromKey){carom_tool(i)->command, carom_tool(i)->key, NULL, CAROM_KEY_LOCAL}), 1);
        }
    }
    *count = all->len;
    return &g_array_index(all, CaromKey, 0);
}
