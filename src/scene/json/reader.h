/*
 * Takes typed values out of JSON, and knows where in the file it is. After the first error every call does
 * nothing, so a caller reads on and looks once at the end.
 */
#pragma once

#include "physics/maths/vec.h"
#include "scene/text/numbers.h"

#include <jansson.h>

typedef struct {
    const char *name; /* of the file */
    GPtrArray *warnings;
    GError *error;
    guint version; /* of the format, as the file says */
} Reader;

enum { NODE_MOST_KEYS = 48, CAROM_MOST_CHARACTERS = 2000 /* in a text or an id */ };

/* An object in the file. Its value is NULL if it is absent, and all its keys are then absent too. */
typedef struct Node {
    Reader *reader;
    const struct Node *parent;
    const char *key; /* in the parent */
    int index;       /* in the list under that key, or −1 */
    json_t *value;
    const char *asked[NODE_MOST_KEYS];
    guint asked_count;
    guint64 asked_marks, given_marks; /* of the keys, so that most need not be looked for */
} Node;

/* Both name the place: `key` in the node, or the node itself for NULL. */
void node_fail(const Node *node, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);
void node_warn(const Node *node, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The value under `key`, or NULL. Asking for a key is what makes it a known one. */
json_t *node_get(Node *node, const char *key);

/* The same for a key that this version of the format brought. In an older file it is NULL, with a warning. */
json_t *node_get_since(Node *node, const char *key, guint version);

/* Warns of keys that nothing asked for. */
void node_finish(const Node *node);

/* If set, it sees each node that is finished. This is how the manual's list of keys is checked. */
extern void (*node_observer)(const Node *node);

void node_require(Node *node, const char *key);
Node node_object(Node *parent, const char *key);
guint node_list(Node *parent, const char *key, guint most);
Node node_item(const Node *parent, const char *key, guint index);

/* The entries of a list are read as if each were a key of its own, such as "choices[2]". */
typedef void (*ReadEntry)(Node *node, const char *key, gpointer data);
void node_read_entries(Node *parent, const char *key, guint most, ReadEntry read, gpointer data);

/* Each returns `fallback` where the key is absent or wrong. */
double node_number(Node *node, const char *key, CaromRange range, double fallback);
guint node_count(Node *node, const char *key, CaromRange range, guint fallback);
CaromVec node_vector(Node *node, const char *key, CaromRange range, CaromVec fallback);
gboolean node_flag(Node *node, const char *key, gboolean fallback);
const char *node_text(Node *node, const char *key);

/* The index of the word among `words`, which ends with NULL. */
int node_choice(Node *node, const char *key, const char *const *words, int fallback);

/* An id is text, or a whole number that stands for its digits. NULL if absent. */
char *node_id(Node *node, const char *key);
