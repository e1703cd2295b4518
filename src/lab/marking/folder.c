#include "lab/marking/folder.h"

#include "lab/marking/kept.h"
#include "scene/loading/load.h"

#include <glib/gi18n.h>

enum { DEEPEST = 4, MOST_FILES = 20000 }; /* so that a home folder, chosen by mistake, is soon refused */

/* A file that a student may send along with a hand-in, and that is only worth naming if it came alone. */
typedef struct {
    char *file;
    char *name; /* in a saved lesson; NULL for a PDF */
} Companion;

typedef struct {
    GFile *folder;
    const CaromScene *lesson;
    GPtrArray *problems;
    GCancellable *cancellable;
    GPtrArray *entries; /* all that are of this lesson */
    GPtrArray *tried;   /* the names of all files that are hand-ins, sound or not */
    GArray *companions;
    guint file_count;
    char *buffer;
} Search;

static void search_clear(Search *search)
{
    for (guint i = 0; i < search->companions->len; i++) {
        g_free(g_array_index(search->companions, Companion, i).file);
        g_free(g_array_index(search->companions, Companion, i).name);
    }
    g_array_unref(search->companions);
    g_ptr_array_unref(search->entries);
    g_ptr_array_unref(search->tried);
    g_free(search->buffer);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

void carom_entry_free(CaromEntry *entry)
{
    carom_hand_in_free(entry->hand_in);
    g_free(entry->file);
    g_free(entry->name);
    g_free(entry->key);
    g_free(entry);
}

static void problem_free(gpointer data)
{
    CaromProblem *problem = data;
    g_free(problem->subject);
    g_free(problem->cause);
    g_free(problem);
}

GPtrArray *carom_problems_new(void)
{
    return g_ptr_array_new_with_free_func(problem_free);
}

void carom_problems_add(GPtrArray *problems, CaromProblemKind kind, const char *subject, const char *format,
                        ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    CaromProblem problem = {kind, carom_text_on_one_line(subject), carom_text_on_one_line(cause)};
    g_ptr_array_add(problems, g_memdup2(&problem, sizeof problem));
}

static void leave_out(const Search *search, const char *file, const char *cause)
{
    carom_problems_add(search->problems, CAROM_LEFT_OUT, file, "%s", cause);
}

static void add_companion(const Search *search, const char *file, const char *name)
{
    Companion companion = {g_strdup(file), g_strdup(name)};
    g_array_append_val(search->companions, companion);
}

/* The teacher's file and the copy that was handed out are no student's. Returns whether it is this lesson. */
static gboolean take_lesson(const Search *search, const char *file, gsize length)
{
    g_autoptr(CaromScene) scene =
        carom_scene_parse(search->buffer, length, NULL, (CaromReadOptions){.separate = TRUE}, NULL);
    if (!scene || !scene->lesson || !g_str_equal(scene->lesson->id, search->lesson->lesson->id))
        return FALSE;
    if (*scene->work.name && !g_str_equal(scene->work.name, search->lesson->work.name))
        add_companion(search, file, scene->work.name);
    return TRUE;
}

/* One that a shell is about to fill is still empty. */
static gboolean is_table_of_marks(const char *file, const char *text)
{
    return g_regex_match_simple("^(\xEF\xBB\xBF)?name[,;]prediction[,;]", text, G_REGEX_RAW, 0) ||
           (!*text && g_str_has_suffix(file, ".csv"));
}

static void take_other_file(const Search *search, const char *file, gsize length, const GError *error)
{
    const char *text = search->buffer;
    if (g_str_has_prefix(text, "%PDF-"))
        add_companion(search, file, NULL);
    else if (g_str_has_prefix(text, "PK\3\4") && g_str_has_suffix(file, ".zip"))
        leave_out(search, file, _("this is not a hand-in, but an archive; unpack it first"));
    else if (!is_table_of_marks(file, text) && !take_lesson(search, file, length))
        leave_out(search, file, error->message);
}

static void take_hand_in(const Search *search, const char *file, CaromHandIn *hand_in)
{
    const CaromScene *scene = hand_in->scene;
    if (!g_str_equal(scene->lesson->id, search->lesson->lesson->id)) {
        gboolean has_own_title =
            scene->title && *scene->title && g_strcmp0(scene->title, search->lesson->title) != 0;
        carom_problems_add(search->problems, CAROM_LEFT_OUT, file, _("this is from another lesson, “%s”"),
                           has_own_title ? scene->title : scene->lesson->id);
        carom_hand_in_free(hand_in);
        return;
    }
    CaromEntry entry = {hand_in, g_strdup(file), carom_text_on_one_line(scene->work.name),
                        carom_name_key(scene->work.name)};
    g_ptr_array_add(search->entries, g_memdup2(&entry, sizeof entry));
}

/* A download may give a file any name, so it is known by what it holds. */
static void take_file(const Search *search, GFile *place, const char *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(place, NULL, &error);
    gsize length = 0;
    if (!stream || !g_input_stream_read_all(G_INPUT_STREAM(stream), search->buffer,
                                            CAROM_MOST_HAND_IN_BYTES + 1, &length, NULL, &error)) {
        leave_out(search, file, error->message);
        return;
    }
    search->buffer[length] = '\0';
    CaromHandIn *hand_in = carom_hand_in_read(search->buffer, length, &error);
    if (!g_error_matches(error, CAROM_HAND_IN_ERROR, CAROM_HAND_IN_OTHER_FILE))
        g_ptr_array_add(search->tried, g_strdup(file));
    if (hand_in)
        take_hand_in(search, file, hand_in);
    else
        take_other_file(search, file, length, error);
}

static gboolean is_clutter(const char *name, guint depth)
{
    static const char *const names[] = {"__MACOSX", "Thumbs.db", "desktop.ini", NULL};
    return g_strv_contains(names, name) || (depth == 0 && g_str_equal(name, CAROM_KEPT_MARKS_FILE)) ||
           (name[0] == '.' && (name[1] == '_' || !g_str_has_suffix(name, "." CAROM_HAND_IN_SUFFIX)));
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST.
static gboolean search_folder(Search *search, GFile *folder, guint depth, GError **error)
{
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, "standard::name,standard::type,standard::is-symlink",
                                  G_FILE_QUERY_INFO_NONE, search->cancellable, error);
    GFileInfo *info = NULL;
    GFile *child = NULL;
    while (children && g_file_enumerator_iterate(children, &info, &child, search->cancellable, error)) {
        if (!info || ++search->file_count > MOST_FILES)
            return TRUE;
        if (is_clutter(g_file_info_get_name(info), depth))
            continue;
        g_autofree char *path = g_file_get_relative_path(search->folder, child);
        g_autofree char *file = g_filename_display_name(path);
        g_autoptr(GError) fault = NULL;
        if (g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR)
            take_file(search, child, file);
        else if (g_file_info_get_file_type(info) != G_FILE_TYPE_DIRECTORY)
            leave_out(search, file, _("this is not a hand-in"));
        else if (depth == DEEPEST || g_file_info_get_is_symlink(info))
            leave_out(search, file, _("this folder is a link, or lies too deep, and was not searched"));
        else if (!search_folder(search, child, depth + 1, &fault))
            leave_out(search, file, fault->message);
    }
    return FALSE;
}

/* Up to the first dot of its last part, since a download adds to the end. */
static gboolean share_stem(const char *one, const char *other)
{
    const char *slash = strrchr(one, '/');
    gsize folder = slash ? (gsize)(slash - one) : 0;
    return strncmp(one, other, folder + strcspn(one + folder, ".") + 1) == 0;
}

/* Its letters and digits alone, since a file's name has lost the rest. */
static char *letters_of(const char *text)
{
    g_autofree char *key = carom_name_key(text);
    GString *letters = g_string_new(NULL);
    for (const char *at = key; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(letters, g_utf8_get_char(at));
    return g_string_free(letters, FALSE);
}

static gboolean has_hand_in(const Search *search, Companion companion)
{
    for (guint i = 0; !companion.name && i < search->tried->len; i++)
        if (share_stem(companion.file, search->tried->pdata[i]))
            return TRUE;
    g_autofree char *key = companion.name ? carom_name_key(companion.name) : letters_of(companion.file);
    g_autofree char *folder = g_path_get_dirname(companion.file);
    guint neighbours = 0;
    for (guint i = 0; i < search->entries->len; i++) {
        const CaromEntry *entry = search->entries->pdata[i];
        g_autofree char *letters = letters_of(entry->name);
        g_autofree char *own_folder = g_path_get_dirname(entry->file);
        if (companion.name ? g_str_equal(key, entry->key) : *letters && strstr(key, letters))
            return TRUE;
        neighbours += g_str_equal(folder, own_folder) ? 1 : 0;
    }
    /* A subfolder with one hand-in is that student's own. */
    return !companion.name && neighbours == 1 && !g_str_equal(folder, ".");
}

static void name_lone_companions(const Search *search)
{
    for (guint i = 0; i < search->companions->len; i++) {
        Companion companion = g_array_index(search->companions, Companion, i);
        if (has_hand_in(search, companion))
            continue;
        if (companion.name)
            carom_problems_add(
                search->problems, CAROM_LEFT_OUT, companion.file,
                _("this is not a hand-in, but the lesson as %s saved it; open it and choose Hand In"),
                companion.name);
        else
            leave_out(search, companion.file, _("this is not a hand-in, but a PDF that came without one"));
    }
}

/* A student's latest comes first; of two from one moment, the one that a download has not renamed. */
static int compare_claims(gconstpointer one, gconstpointer other)
{
    const CaromEntry *a = *(CaromEntry *const *)one;
    const CaromEntry *b = *(CaromEntry *const *)other;
    int order = strcmp(a->key, b->key);
    order = order ? order : g_date_time_compare(b->hand_in->time, a->hand_in->time);
    order = order ? order : (int)strlen(a->file) - (int)strlen(b->file);
    return order ? order : strcmp(a->file, b->file);
}

static int compare_names(gconstpointer one, gconstpointer other)
{
    const CaromEntry *a = *(CaromEntry *const *)one;
    const CaromEntry *b = *(CaromEntry *const *)other;
    g_autofree char *first = g_utf8_casefold(a->name, -1);
    g_autofree char *second = g_utf8_casefold(b->name, -1);
    /* These keys put Pupil 2 before Pupil 10. */
    g_autofree char *first_key = g_utf8_collate_key_for_filename(first, -1);
    g_autofree char *second_key = g_utf8_collate_key_for_filename(second, -1);
    return strcmp(first_key, second_key);
}

static int compare_subjects(gconstpointer one, gconstpointer other)
{
    return strcmp((*(CaromProblem *const *)one)->subject, (*(CaromProblem *const *)other)->subject);
}

static void drop_seconds(const Search *search)
{
    GPtrArray *entries = search->entries;
    g_ptr_array_sort(entries, compare_claims);
    for (guint i = 1; i < entries->len;) {
        const CaromEntry *counted = entries->pdata[i - 1];
        const CaromEntry *entry = entries->pdata[i];
        if (!g_str_equal(counted->key, entry->key)) {
            i++;
            continue;
        }
        carom_problems_add(search->problems, CAROM_LEFT_OUT, entry->file,
                           g_date_time_equal(counted->hand_in->time, entry->hand_in->time)
                               ? _("a second hand-in from %s; “%s”, from the same moment, counts")
                               : _("a second hand-in from %s; the later one, “%s”, counts"),
                           counted->name, counted->file);
        g_ptr_array_remove_index(entries, i);
    }
}

GPtrArray *carom_folder_read(GFile *folder, const CaromScene *lesson, GPtrArray *problems,
                             GCancellable *cancellable, GError **error)
{
    g_auto(Search) search = {folder,
                             lesson,
                             problems,
                             cancellable,
                             g_ptr_array_new_with_free_func((GDestroyNotify)carom_entry_free),
                             g_ptr_array_new_with_free_func(g_free),
                             g_array_new(FALSE, FALSE, sizeof(Companion)),
                             .buffer = g_malloc(CAROM_MOST_HAND_IN_BYTES + 2)};
    if (!search_folder(&search, folder, 0, error))
        return NULL;
    if (search.file_count > MOST_FILES) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("The folder holds more than %d files. Put the hand-ins in a folder of their own."),
                    MOST_FILES);
        return NULL;
    }
    name_lone_companions(&search);
    drop_seconds(&search);
    g_ptr_array_sort(search.entries, compare_names);
    g_ptr_array_sort(problems, compare_subjects);
    return g_ptr_array_ref(search.entries);
}
