/* A number's name, its value to type, its unit, and a slider. */
#pragma once

#include "scene/parameters.h"

#include <gtk/gtk.h>

/* Signals: "chosen" with the user's value, and "refused" with a sentence on what was wrong with the typing.
 */
#define CAROM_TYPE_SLIDER (carom_slider_get_type())
G_DECLARE_FINAL_TYPE(CaromSlider, carom_slider, CAROM, SLIDER, GtkBox)

typedef struct {
    const char *label; /* translated where it is shown */
    double value;
} CaromMark;

/* `marks` ends with a NULL label, or is NULL. The slider takes only whole numbers if `whole`. */
CaromSlider *carom_slider_new(const char *label, const CaromMark *marks, gboolean whole);

/* The label of `parameter` is not used. `why_idle` dims the slider, and is shown, unless it is NULL. A value
 * of NAN is a hidden one. */
void carom_slider_show(CaromSlider *self, const CaromParameter *parameter, double value,
                       const char *why_idle);

gboolean carom_slider_is_idle(const CaromSlider *self);

/* Whether the field holds typing that has not been entered yet. */
gboolean carom_slider_is_being_typed_in(const CaromSlider *self);
