#include "lab/marking/hand-in.h"

#include "lab/notebook/columns.h"
#include "scene/draft/patches.h"
#include "scene/draft/versions.h"
#include "scene/json/syntax.h"
#include "scene/loading/load.h"
#include "scene/read/asks.h"
#include "scene/read/parse.h"
#include "scene/saving/tidy.h"

#include <glib/gi18n.h>

enum { VERSION = 1, LONGEST_NAME_PART = 28 /* characters, of up to four bytes */ };

G_DEFINE_QUARK(carom_hand_in_error, carom_hand_in_error)

char *carom_hand_in_write(const CaromScene *scene, GDateTime *time)
{
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    json_object_del(json_object_get(draft, "work"), "given_notebook");
    json_object_del(json_object_get(draft, "work"), "step");
    g_autofree char *stamp = g_date_time_format_iso8601(time);
    g_autoptr(json_t) file =
        json_pack("{sis{ssss}sssO*sO*}", CAROM_HAND_IN_KEY, VERSION, "lesson", "id", scene->lesson->id,
                  "title", scene->title ? scene->title : "", "time", stamp, "work",
                  json_object_get(draft, "work"), "notebook", json_object_get(draft, "notebook"));
    return carom_draft_write(file);
}

static gpointer refuse(GError **error, CaromHandInError code, const char *sentence)
{
    g_set_error_literal(error, CAROM_HAND_IN_ERROR, (int)code, sentence);
    return NULL;
}

static gpointer refuse_damaged(GError **error, const GError *cause)
{
    g_set_error(error, CAROM_HAND_IN_ERROR, CAROM_HAND_IN_DAMAGED, _("the hand-in cannot be read: %s"),
                cause->message);
    return NULL;
}

/* Whether a brace is still open at the end, or at the zeros with which a crash fills a file. */
static gboolean is_left_open(const char *text, gsize length)
{
    gssize depth = 0;
    gboolean is_quoted = FALSE;
    for (gsize i = 0; i < length && text[i]; i++) {
        if (text[i] == '"')
            is_quoted = !is_quoted;
        else if (is_quoted)
            i += text[i] == '\\';
        else
            depth += (text[i] == '{') - (text[i] == '}');
    }
    return depth > 0;
}

/* For a text that is not JSON. */
static gpointer refuse_text(const char *text, gsize length, const GError *cause, GError **error)
{
    static const char opening[] = "{\"" CAROM_HAND_IN_KEY "\"";
    g_autoptr(GString) start = g_string_new(NULL);
    gsize mark = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (gsize i = mark; i < length && start->len < strlen(opening); i++)
        if (text[i] && !g_ascii_isspace(text[i]))
            g_string_append_c(start, text[i]);
    if (start->len == 0)
        return refuse(error, CAROM_HAND_IN_EMPTY, _("the file is empty"));
    if (!g_str_has_prefix(opening, start->str))
        return refuse(error, CAROM_HAND_IN_OTHER_FILE, _("this is not a hand-in"));
    if (length <= CAROM_MOST_HAND_IN_BYTES && is_left_open(text, length))
        return refuse(error, CAROM_HAND_IN_CUT_SHORT, _("the hand-in is cut short; ask for it again"));
    return refuse_damaged(error, cause);
}

/* The work and the notebook are read as a scene's are, in a scene that has nothing else. */
static void read_parts(Node *root, CaromHandIn *self)
{
    guint version = node_count(root, CAROM_HAND_IN_KEY, (CaromRange){1, G_MAXINT32}, VERSION);
    if (version > VERSION)
        node_fail(root, CAROM_HAND_IN_KEY,
                  _("format version %u needs a newer Carom; this one reads version %d"), version, VERSION);
    node_require(root, "lesson");
    node_require(root, "time");
    Node lesson = node_object(root, "lesson");
    node_require(&lesson, "id");
    const char *id = node_text(&lesson, "id");
    const char *title = node_text(&lesson, "title");
    const char *stamp = node_text(root, "time");
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    self->time = stamp ? g_date_time_new_from_iso8601(stamp, utc) : NULL;
    if (!self->time)
        node_fail(root, "time", _("write this as 2030-01-31T14:05:00Z"));
    if (root->reader->error)
        return;
    g_autoptr(json_t) draft =
        json_pack("{sfss*s{ss}sO*sO*}", "carom", (double)CAROM_FORMAT_VERSION, "title", title, "lesson", "id",
                  id, "work", node_get(root, "work"), "notebook", node_get(root, "notebook"));
    self->scene = carom_draft_read(draft, (CaromReadOptions){0}, &root->reader->error);
    g_autofree char *key = self->scene ? carom_name_key(self->scene->work.name) : NULL;
    if (key && !*key)
        node_fail(root, "work.name", _("the student has no name"));
}

CaromHandIn *carom_hand_in_read(const char *text, gsize length, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(json_t) file = NULL;
    if (length > CAROM_MOST_HAND_IN_BYTES)
        g_set_error(&cause, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID,
                    _("the file is larger than the limit of %d MiB"), CAROM_MOST_HAND_IN_BYTES >> 20);
    else
        file = carom_draft_parse(text, length, NULL, &cause);
    if (!file)
        return refuse_text(text, length, cause, error);
    if (!json_object_get(file, CAROM_HAND_IN_KEY))
        return refuse(error, CAROM_HAND_IN_OTHER_FILE, _("this is not a hand-in"));
    g_autoptr(CaromHandIn) self = g_new0(CaromHandIn, 1);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    Reader reader = {.warnings = warnings};
    read_parts(&(Node){.reader = &reader, .value = file}, self);
    cause = reader.error;
    return cause ? refuse_damaged(error, cause) : g_steal_pointer(&self);
}

void carom_hand_in_free(CaromHandIn *self)
{
    g_clear_pointer(&self->scene, carom_scene_free);
    g_clear_pointer(&self->time, g_date_time_unref);
    g_free(self);
}

static guint count_unseen_columns(const CaromScene *scene)
{
    guint count = 0;
    for (guint i = 0; i < scene->notebook->column_count; i++)
        count += scene->notebook->columns[i].is_lost ||
                 carom_column_is_hidden(scene, &scene->notebook->columns[i]);
    return count;
}

CaromScene *carom_hand_in_open(const CaromHandIn *self, const CaromScene *lesson)
{
    g_autoptr(json_t) draft = carom_scene_draft(lesson);
    g_autoptr(json_t) own = carom_scene_draft(self->scene);
    json_object_del(draft, CAROM_STUDENT_KEY);
    carom_draft_raise_version(draft, CAROM_ASKING_VERSION);
    carom_draft_set(draft, "work", json_incref(json_object_get(own, "work")));
    carom_draft_set(draft, "notebook", json_incref(json_object_get(own, "notebook")));
    CaromScene *best = carom_draft_read(draft, (CaromReadOptions){.separate = TRUE}, NULL);
    if (!best)
        return carom_scene_at_step(self->scene, 0);
    for (guint step = 1; step <= lesson->lesson->step_count && count_unseen_columns(best) > 0; step++) {
        CaromScene *other = carom_scene_at_step(best, step);
        gboolean is_better = count_unseen_columns(other) < count_unseen_columns(best);
        carom_scene_free(is_better ? best : other);
        best = is_better ? other : best;
    }
    return best;
}

/* Letters and digits of any script stay, and each stretch of anything else becomes one space. */
static char *name_part(const char *text)
{
    GString *part = g_string_new(NULL);
    for (const char *at = text; *at && g_utf8_strlen(part->str, -1) < LONGEST_NAME_PART;
         at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        gboolean is_within_word = part->len > 0 && !g_str_has_suffix(part->str, " ");
        gboolean joins = g_unichar_ismark(letter) || letter == '-' || letter == '\'' || letter == 0x2019;
        if (g_unichar_isalnum(letter) || (joins && is_within_word))
            g_string_append_unichar(part, letter);
        else if (is_within_word)
            g_string_append_c(part, ' ');
    }
    return g_strchomp(g_string_free(part, FALSE));
}

char *carom_hand_in_file_name(const CaromScene *scene)
{
    g_autofree char *name = name_part(scene->work.name);
    g_autofree char *title = name_part(scene->title ? scene->title : "");
    return g_strjoin(" - ", *name ? name : _("Student"), *title ? title : _("Lesson"), NULL);
}

static const char *in_words(const char *const *choices, guint count, const char *text)
{
    guint64 choice = 0;
    return count > 0 && g_ascii_string_to_unsigned(text, 10, 1, count, &choice, NULL) ? choices[choice - 1]
                                                                                      : text;
}

char *carom_answer_in_words(const CaromExercise *ask, const char *text)
{
    g_autofree char *words = g_strstrip(g_strdup(in_words(ask->choices, ask->choice_count, text)));
    double number = 0;
    gboolean is_bare =
        *ask->unit && (carom_number_parse(words, (CaromNumberStyle){NULL, '.'}, &number, NULL) ||
                       carom_number_parse(words, (CaromNumberStyle){NULL, ','}, &number, NULL));
    return is_bare ? g_strjoin(g_str_equal(ask->unit, "°") ? "" : " ", words, ask->unit, NULL)
                   : g_steal_pointer(&words);
}

const char *carom_prediction_in_words(const CaromLesson *lesson, const char *text)
{
    return in_words((const char *const *)lesson->choices, lesson->choice_count, text);
}

char *carom_text_on_one_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *line = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(line, g_unichar_iscntrl(letter) || g_unichar_isspace(letter) ? ' ' : letter);
    }
    return g_strstrip(g_string_free(line, FALSE));
}
