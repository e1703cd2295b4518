/* How the graphs are to look, apart from what they plot. */
#pragma once

#include "lab/analysis/span.h"

typedef struct {
    gboolean show_error;
    gboolean live; /* on screen, where the cursor has a handle and the pointer can hover */
    gboolean hovering;
    double hover_time;
    CaromRange held_times; /* the time axis stays on these while the clock is among them; empty for none */
    gboolean has_selection;
    CaromSpanFacts selection;
} CaromGraphLook;
