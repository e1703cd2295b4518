/* A small lesson, students who hand it in, and a folder to put their files in. */
#pragma once

#include "lab/document/document.h"
#include "lab/marking/copy.h"
#include "lab/marking/summary.h"
#include "scene/loading/load.h"
#include "support/scenes.h"

/*
 * A ball of unknown mass falls 4.905 m, which takes 1 s. It asks for that "time" (2 marks), for the "mass",
 * whether a "heavier" one is sooner, and "why" (3 marks). `formula` is the time's, or NULL for the right one.
 */
CaromScene *drop_lesson(const char *id, gboolean is_for_marks, const char *formula);

/* Fails the test on an error or a warning. */
CaromScene *open_text(const char *text);

/* A student who has opened the copy for students, and typed this name. */
CaromDocument *sit_down(const CaromScene *lesson, const char *name);
void write_down(CaromDocument *document, CaromWorkPart part, const char *id, const char *text);

/* The text of the file, handed in this many minutes into the lesson. */
char *hand_in(const CaromDocument *document, int minute);

/* The same for a student who answers one question. */
char *hand_in_answer(const CaromScene *lesson, const char *name, const char *id, const char *text,
                     int minute);

/* The test's own, which is empty at first. */
const char *class_folder(void);
void put_file(const char *name, const char *text);
void put_hand_in(const char *file, char *text); /* takes the text */
CaromMarking *mark_class(const CaromScene *lesson);

/* In place of g_test_add_func(), for a test that has a folder. */
void add_test(const char *name, GTestFunc test);

#define assert_holds(text, part) g_assert_cmpstr(strstr(text, part) ? (part) : (text), ==, part)
