/* A run that is edited as the window edits it. */
#pragma once

#include "scene/edit/fields.h"
#include "support/scenes.h"

#define BALL(index) ((CaromThing){CAROM_THING_BALL, index})
#define ANCHOR(index) ((CaromThing){CAROM_THING_ANCHOR, index})
#define SPRING(index) ((CaromThing){CAROM_THING_SPRING, index})
#define WALL(index) ((CaromThing){CAROM_THING_WALL, index})
#define SCENE ((CaromThing){CAROM_THING_SCENE, 0})

/* As on a stage of 170 pixels a metre. */
#define SNAP ((CaromSnap){0.1, 0.05})

CaromEdit begin(const CaromRun *run, CaromThing thing);

/* Both clear the edit. One asserts that it is taken, and the other that it is refused with these words. */
void commit(CaromRun *run, CaromEdit *edit);
void assert_refused(CaromEdit *edit, const char *words);

void delete_thing(CaromRun *run, CaromThing thing);

CaromField field_of(CaromThingKind kind, const char *path);
void type_in(CaromRun *run, CaromThing thing, const char *path, const char *text);

const CaromBall *ball_of(const CaromRun *run, guint index);

/* Compares what the scene's file has at a place with JSON that is written with ' for ". */
void assert_holds(const CaromRun *run, const char *path, const char *json);
