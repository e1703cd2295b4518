/* The card of a thing's main numbers, which opens beside it when it is touched. */
#pragma once

#include "app/stage/canvas.h"

/* The overlay's own child is the canvas. */
void carom_card_attach(GtkOverlay *overlay, CaromSession *session, CaromEditor *editor);
