/* The right answers to a lesson's questions, worked out afresh for one student. */
#pragma once

#include "scene/scene.h"

/* Both are in the ask's own unit, and NAN where it has no formula. */
typedef struct {
    double value;
    double mistakes[CAROM_MOST_MISTAKES];
} CaromAnswerKey;

/* A step as its author set it up, without a student's changes, but with the unknowns of the student of this
 * name. */
CaromScene *carom_scene_for_key(const CaromScene *lesson, guint step, const char *name);

/* A formula's value in that scene, in SI units and degrees. */
gboolean carom_key_evaluate(const CaromScene *scene, const char *formula, double *value, GError **error);

gboolean carom_key_work_out(const CaromScene *scene, const CaromExercise *ask, CaromAnswerKey *key,
                            GError **error);
