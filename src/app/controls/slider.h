/* A number's name, its value to type, its unit, and a slider. */
#pragma once

#include "lab/run/sliders.h"

#include <gtk/gtk.h>

/* Signals: "chosen" with the user's value, and "refused" with a sentence on what was wrong with the typing.
 */
#define CAROM_TYPE_SLIDER (carom_slider_get_type())
G_DECLARE_FINAL_TYPE(CaromSlider, carom_slider, CAROM, SLIDER, GtkBox)

typedef struct {
    const char *label; /* translated where it is shown */
    double value;
} CaromMark;

/* `unit` is translated, static or NULL. `marks` ends with a NULL label, or is NULL. */
CaromSlider *carom_slider_new(const char *unit, const CaromMark *marks, gboolean whole);

/* One that is locked shows only its value. One that is otherwise idle is dimmed, and says why. */
void carom_slider_show(CaromSlider *self, const char *name, const CaromSliderFacts *facts);

/* Whether the field holds typing that has not been entered yet. */
gboolean carom_slider_is_being_typed_in(const CaromSlider *self);
