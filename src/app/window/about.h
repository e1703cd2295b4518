#pragma once

#include <gtk/gtk.h>

void carom_about_show(GtkWindow *parent);
