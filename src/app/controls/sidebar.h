/* The scene's own sliders, with the rest folded away under them. */
#pragma once

#include "app/session.h"

GtkWidget *carom_sidebar_new(CaromSession *session);
