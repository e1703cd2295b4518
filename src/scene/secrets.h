/* What a lesson keeps from the student: controls that are locked, and values that are hidden. */
#pragma once

#include "scene/display.h"
#include "scene/parameters.h"

typedef struct {
    gboolean locked[CAROM_PARAMETERS];
    gboolean hidden[CAROM_PARAMETERS]; /* and so locked too */
    gboolean count_locked;
    gboolean box_locked; /* edges and contact */
    gboolean editing_locked;
    GArray *masses;  /* guint: the serials of the balls whose mass is hidden */
    GArray *springs; /* guint: those whose stiffness is */
} CaromSecrets;

gboolean carom_secrets_hide_mass(const CaromSecrets *secrets, guint serial);
gboolean carom_secrets_hide_stiffness(const CaromSecrets *secrets, guint spring);

/* Whether any value is hidden. */
gboolean carom_secrets_exist(const CaromSecrets *secrets);

/*
 * Motion is never hidden, since the student is meant to work the secret out from it. Any force, momentum or
 * energy that would give it away in one division is.
 */
gboolean carom_secrets_hide(const CaromSecrets *secrets, CaromProbe probe);

gboolean carom_secrets_hide_switch(const CaromSecrets *secrets, CaromSwitchId id);

/* Takes out every overlay, graph and curve that would give a secret away. */
void carom_secrets_censor(const CaromSecrets *secrets, CaromDisplay *display);
