/* The controls of the open scene. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_SIDEBAR (carom_sidebar_get_type())
G_DECLARE_FINAL_TYPE(CaromSidebar, carom_sidebar, CAROM, SIDEBAR, GtkBox)

GtkWidget *carom_sidebar_new(CaromSession *session);
