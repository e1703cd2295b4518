#include "config.h"

#include "app/window/about.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void carom_about_show(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", _("Carom"), "application-icon", CAROM_APPLICATION_ID,
                          "version", CAROM_VERSION, "comments",
                          _("Shows collisions, bouncing and springs to a class."), "translator-credits",
                          _("The translations are machine-translated."), NULL);
}
