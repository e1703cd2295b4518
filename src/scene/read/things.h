/* Reads the things in a scene file, and the properties of the whole, as their kinds describe them. */
#pragma once

#include "scene/scene.h"

void things_read(Node *root, CaromScene *scene, gboolean separates);

/* Gives the next thing of this kind its id. With NULL it has its index, or none. */
void things_name(CaromParsing *parsing, const Node *node, CaromKindId kind, const char *id);

/* CAROM_WHOLE_SCENE if nothing has the id so far, or it is NULL. */
CaromThing things_owner(const CaromParsing *parsing, const char *id);

/* Sets `thing` to what a key names, by id or by place as its kind has it. FALSE if there is no such thing. */
gboolean things_find(Node *node, const char *key, const CaromScene *scene, CaromThing *thing);

/* What a curve or a column is of. FALSE if it is not in the scene. */
gboolean things_find_subject(Node *node, const CaromScene *scene, gboolean is_measured, CaromThing *thing);

CaromQuantityId things_read_quantity(Node *node, CaromKindId subject);

/* The property of this kind, among those that `suits` takes, whose path is under "setting". */
const CaromProperty *things_read_setting(Node *node, CaromKindId kind,
                                         gboolean (*suits)(const CaromProperty *));

/* A short text, which `texts` then holds; or NULL. */
const char *things_read_label(Node *node, const char *key, GStringChunk *texts);
