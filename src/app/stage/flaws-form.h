/* The switch between ideal and real instruments, with their flaws a fold away. */
#pragma once

#include "app/session.h"

/* Adds the button that opens it. */
void carom_add_flaws_button(GtkWidget *box, CaromSession *session);
