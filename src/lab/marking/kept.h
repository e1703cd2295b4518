/* The marks that a teacher has given, which are kept in the folder of hand-ins. See docs/hand-in-format.md.
 */
#pragma once

#include "scene/json/paths.h"

#include <gio/gio.h>

#define CAROM_KEPT_MARKS_FILE "carom-marks.json"

/* No text is NULL. */
typedef struct {
    const char *lesson, *name, *question;
    const char *answer; /* that was marked */
    int mark;           /* or −1 for none */
    guint out_of;
} CaromKeptMark;

/* The file's JSON, which has been checked. With no file, it holds no marks. An error names no file. */
json_t *carom_kept_read(GFile *folder, GError **error);

gsize carom_kept_count(const json_t *kept);

/* `kept` owns the texts. */
CaromKeptMark carom_kept_get(const json_t *kept, gsize index);

/* Changes that one mark in the file as it now is, so that two windows lose none of each other's. A file that
 * cannot be read is left alone. */
gboolean carom_kept_store(GFile *folder, CaromKeptMark mark, GError **error);
