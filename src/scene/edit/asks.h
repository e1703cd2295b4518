/* What edit/lesson.c does to a lesson's questions and unknowns. */
#pragma once

#include "scene/draft/draft.h"
#include "scene/edit/lesson-change.h"

/* A change from CAROM_SET_FOR_MARKS on, to the scene's own draft. */
void asks_change(json_t *draft, const CaromScene *scene, CaromLessonChange change);

/* CAROM_WRITE_CHOICE or one of the three after it, to whatever has "choices" and an "answer". */
void choices_change(json_t *holder, CaromLessonChange change);

/* Gives the new place in its list of a thing that a formula names, or CAROM_NO_PLACE. */
typedef guint (*Renumber)(gconstpointer data, CaromThing thing);

/* Keeps the formulas of a step's questions meaning the same things. */
void asks_renumber(const json_t *step, Renumber renumber, gconstpointer data);
