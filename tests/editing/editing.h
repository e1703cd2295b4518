/* A run that is edited as the window edits it. */
#pragma once

#include "scene/edit/commands.h"
#include "scene/edit/fields.h"
#include "support/apparatus.h"
#include "support/scenes.h"

/* Here a ball is a thing, and not the end of a link. */
#undef BALL
#define BALL(index) ((CaromThing){CAROM_KIND_BALL, index})
#define ANCHOR(index) ((CaromThing){CAROM_KIND_ANCHOR, index})
#define SPRING(index) ((CaromThing){CAROM_KIND_SPRING, index})
#define WALL(index) ((CaromThing){CAROM_KIND_WALL, index})
#define SCENE ((CaromThing){CAROM_KIND_SCENE, 0})

/* As on a stage of 170 pixels a metre. */
#define SNAP ((CaromSnap){0.1, 0.05})

/* Of its lesson, so that edits reach the scene itself. */
void become_author(CaromRun *run);

CaromEdit begin(const CaromRun *run, CaromThing thing);

/* Both clear the edit. One asserts that it is taken, and the other that it is refused with these words. */
void commit(CaromRun *run, CaromEdit *edit);
void assert_refused(CaromEdit *edit, const char *words);

/* A file of version 2 with these keys is refused with these words. */
void assert_unreadable(const char *keys, const char *words);

/* Back to the start, and on to the same state again. */
void assert_rewinds_exactly(CaromRun *run);

/* With the tool that has this key. */
void add_at(CaromEdit *edit, const char *key, CaromVec from, CaromVec to, CaromSnap snap);
void add_anywhere(CaromEdit *edit, CaromKindId kind);
void join(CaromEdit *edit, const char *key, CaromThing other);

void delete_thing(CaromRun *run, CaromThing thing);

const CaromProperty *field_of(CaromKindId kind, const char *path);
void type_in(CaromRun *run, CaromThing thing, const char *path, const char *text);

const CaromBall *ball_of(const CaromRun *run, guint index);

/* Compares what the scene's file has at a place with JSON that is written with ' for ". */
void assert_holds(const CaromRun *run, const char *path, const char *json);
