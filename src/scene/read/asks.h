/* Reads what a lesson asks, what a student has answered, and the values that are that student's own. */
#pragma once

#include "scene/scene.h"

#define CAROM_ASKING_VERSION 2

/* For the step of this number, from 1. Earlier steps have been read. */
void asks_read(Node *step, guint number, CaromScene *scene);

void work_read(Node *root, CaromScene *scene);

/* Of the lesson or of a step. Those in force are hidden, and take the student's values. */
void unknowns_read(Node *parent, CaromScene *scene, gboolean in_force);

enum { CAROM_MOST_UNKNOWNS = 8 }; /* of the whole lesson, and of each step */

typedef struct {
    CaromSetting setting;
    CaromRange range;
    gboolean is_there; /* its thing */
} CaromUnknown;

/* Those of the scene's step alone, or at the question those of the whole lesson. Returns how many. */
guint carom_scene_list_unknowns(const CaromScene *scene, CaromUnknown unknowns[CAROM_MOST_UNKNOWNS]);
