/* Two lists, to choose a thing and one of its quantities. */
#pragma once

#include "app/session.h"

typedef struct CaromProbePicker CaromProbePicker;

typedef enum { CAROM_PICK_TO_GRAPH, CAROM_PICK_TO_WATCH } CaromPickPurpose;

/* Its widgets own it. */
CaromProbePicker *carom_add_probe_picker(GtkWidget *parent, CaromSession *session, CaromPickPurpose purpose);
CaromProbe carom_probe_picker_get(const CaromProbePicker *self);
void carom_probe_picker_set(CaromProbePicker *self, CaromProbe probe);

/* The callback gets `data` whenever the choice may have changed. There is room for one. */
void carom_probe_picker_connect(CaromProbePicker *self, GCallback changed, gpointer data);
