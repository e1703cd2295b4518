/* A student's name, prediction and answers. Each returns a new scene with one change, or NULL and a sentence.
 */
#pragma once

#include "scene/draft/draft.h"

/* This one may change the lesson's unknowns, and so the run. */
CaromScene *carom_work_set_name(const CaromScene *scene, const char *name, GError **error);

CaromScene *carom_work_set_prediction(const CaromScene *scene, const char *text, GError **error);
CaromScene *carom_work_set_conclusion(const CaromScene *scene, const char *text, GError **error);

/* As it was typed on this computer; "" takes the answer back. */
CaromScene *carom_work_set_answer(const CaromScene *scene, const char *id, const char *text, GError **error);

/* Fixes the prediction. */
CaromScene *carom_work_begin(const CaromScene *scene, GError **error);

/* At a student's first change to the notebook, sets the author's aside. NULL if there is no need. */
CaromScene *carom_work_keep_given_notebook(const CaromScene *before, const CaromScene *after);

/* Takes a student's work and changes out of the draft, and puts the author's notebook back. Returns whether
 * there were any. */
gboolean carom_draft_drop_work(json_t *draft);
