/* What a user does to a document. Each fails the test if it is refused. */
#pragma once

#include "lab/document/document.h"

CaromScene *parse(const char *text, CaromReadOptions options);
char *save(const CaromDocument *document);
json_t *saved_draft(const CaromDocument *document);

/* Saves it, and opens that as the window would. */
CaromDocument *reopen(const CaromDocument *document);

/* The path is as for --set. */
void set(CaromDocument *document, const char *path, double value);
double get(const CaromDocument *document, const char *path);

void show(CaromDocument *document, CaromSwitchId id, gboolean on);
gboolean shows(const CaromDocument *document, CaromSwitchId id);
void go_to(CaromDocument *document, guint step);
void change_lesson(CaromDocument *document, CaromLessonChange change);
CaromEdit begin_edit(CaromDocument *document, CaromThing thing);
void finish_edit(CaromDocument *document, CaromEdit *edit);

/* `json` has ' for ", and NULL stands for nothing there. */
void assert_holds(json_t *draft, const char *path, const char *json);
