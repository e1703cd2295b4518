/* What the stage shows while a scene is edited, and what the pointer can take hold of there. */
#pragma once

#include "draw/view.h"
#include "scene/edit/edit.h"

typedef struct {
    gboolean is_on;
    CaromThing selected;
    double arrow_time; /* s: a velocity's arrow is as long as the way that the ball goes in this time */
    gboolean has_link; /* a spring is being drawn out */
    CaromVec link[2];
} CaromEditLook;

/* The selected ball has one, for its velocity, and the selected wall one at each end. Returns how many. */
guint carom_edit_handles(const CaromEditLook *look, const CaromModel *model, const CaromView *view,
                         CaromVec pixels[2]);

/* The velocity of the selected ball that would put its handle at a place. */
CaromVec carom_edit_velocity_at(const CaromEditLook *look, const CaromModel *model, CaromVec place);

/* What is at a place, or within `slack` metres of it. Only the first `balls` count. */
CaromThing carom_edit_pick(const CaromModel *model, guint balls, CaromVec place, double slack);
