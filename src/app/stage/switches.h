/* The form with a switch for all that can be shown on the stage. */
#pragma once

#include "app/session.h"

GtkWidget *carom_switches_new(CaromSession *session);

/* Dims a control for this switch, for as long as it would give away what a lesson hides. */
void carom_switch_guard(GtkWidget *control, CaromSession *session, CaromSwitchId id);

/* Shows a symbol such as “F” in place of the name, which a screen reader still hears. */
void carom_switch_set_symbol(GtkWidget *button, const char *symbol);
