#include "app/keys.h"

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

    {N_("Presenting and lessons")},
    {N_("Present on the whole screen"), "F11 F5", "win.presenting"},
    {N_("Stop presenting"), "Escape", "win.stop-presenting", CAROM_KEY_LEFT_OVER},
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
    {N_("Copy picture"), "<Control>c", "win.copy", CAROM_KEY_COPY},
    {N_("Export picture"), "<Control>e", "win.export"},
    {N_("Export a figure or an animation"), "<Control><Shift>e", "win.export-figure"},
    {N_("Print"), "<Control>p", "win.print"},

    {N_("Graphs")},
    {N_("Show or hide the tools"), "<Control>t", "win.tools"},
    {N_("Keep the run to compare"), "k", "win.keep-run", CAROM_KEY_RUNNING},
    {N_("Measure from this moment"), "f", "win.span-start", CAROM_KEY_RUNNING},
    {N_("Measure until this moment"), "u", "win.span-end", CAROM_KEY_RUNNING},

    {N_("On the stage")},
    {N_("Take the next ball or handle"), "Return", NULL, CAROM_KEY_LOCAL},
    {N_("Move what is held"), "Left", NULL, CAROM_KEY_LOCAL, N_("Arrow keys")},
    {N_("Throw the chosen ball"), "<Control>Left", NULL, CAROM_KEY_LOCAL, N_("Ctrl+Arrow keys")},
    {N_("Let go"), "Escape", NULL, CAROM_KEY_LOCAL},
    {N_("Throw at random, if the scene allows"), "t", NULL, CAROM_KEY_LOCAL},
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
    {N_("Change a velocity or a wall’s end"), "<Shift>Left", NULL, CAROM_KEY_LOCAL, N_("Shift+Arrow keys")},
    {N_("Add a ball"), "b", NULL, CAROM_KEY_LOCAL},
    {N_("Add an anchor"), "a", NULL, CAROM_KEY_LOCAL},
    {N_("Add a wall"), "w", NULL, CAROM_KEY_LOCAL},
    {N_("Start or finish a spring"), "s", NULL, CAROM_KEY_LOCAL},
    {N_("Start or finish a rubber band"), "e", NULL, CAROM_KEY_LOCAL},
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
    *count = G_N_ELEMENTS(keys);
    return keys;
}
