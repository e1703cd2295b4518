#include "app/lesson/picker.h"
#include "app/lesson/reckoner.h"
#include "app/lesson/text-field.h"
#include "app/lesson/writer.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum { LULL = 200 }; /* ms, after a key or a slider's move */

struct CaromFormulaField {
    CaromAuthor *author;
    GtkWidget *line, *result;
    CaromReckoner reckoner;
    guint timer;
    guint64 revision; /* these two are the document's, when it was last worked out */
    guint step;
};

static void on_reckoned(gpointer data, const CaromAnswerKey *key, const char *fault)
{
    const CaromFormulaField *self = data;
    const CaromExercise *ask = carom_author_ask(self->author);
    g_autofree char *text =
        fault ? g_strdup(fault)
              : g_strdup_printf("= %s %s", carom_number_rounded(key->value, 4).text, ask ? ask->unit : "");
    gtk_widget_set_css_classes(self->result, (const char *[]){fault ? "error" : "note", NULL});
    carom_prose_show(self->result, g_strstrip(text));
}

static gboolean on_lull(gpointer data)
{
    CaromFormulaField *self = data;
    const CaromExercise *ask = carom_author_ask(self->author);
    const char *formula = gtk_editable_get_text(GTK_EDITABLE(self->line));
    self->timer = 0;
    if (*formula && ask && carom_progress_is_writing(self->author->progress)) {
        carom_reckoner_ask(&self->reckoner, carom_session_document(self->author->progress->session),
                           &(CaromExercise){.unit = ask->unit, .value = formula}, on_reckoned, self);
    } else {
        carom_reckoner_cancel(&self->reckoner);
        carom_prose_show(self->result, "");
    }
    return G_SOURCE_REMOVE;
}

static void reckon_soon(CaromFormulaField *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(LULL, on_lull, self);
}

/* A name straight after another term would make no sense, and a product is the likeliest thing meant. */
static void on_picked(gpointer data, const char *term)
{
    const CaromFormulaField *self = data;
    GtkEditable *line = GTK_EDITABLE(self->line);
    int place = gtk_editable_get_position(line);
    g_autofree char *before = g_strchomp(gtk_editable_get_chars(line, 0, place));
    if (g_regex_match_simple("[\\w)}\\]]$", before, 0, 0))
        gtk_editable_insert_text(line, " * ", -1, &place);
    gtk_editable_insert_text(line, term, -1, &place);
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(line));
    gtk_editable_set_position(line, place);
}

/* The window's document may go before the field does. */
static void stop(CaromFormulaField *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    carom_reckoner_cancel(&self->reckoner);
    self->step = 0;
}

static void field_free(gpointer self)
{
    stop(self);
    g_free(self);
}

CaromFormulaField *carom_add_formula_field(CaromAuthor *author, GtkWidget *box, const char *name,
                                           CaromLessonChange change)
{
    CaromFormulaField *self = g_memdup2(&(CaromFormulaField){author}, sizeof(CaromFormulaField));
    GtkWidget *row = carom_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));
    carom_own(row, self, field_free);
    self->line = carom_add(row, carom_author_line_new(author, change, 0));
    g_object_set(self->line, "hexpand", TRUE, "placeholder-text", _("A number or a formula"), NULL);
    gtk_widget_set_direction(self->line, GTK_TEXT_DIR_LTR);
    carom_widget_describe(self->line, name,
                          _("In SI units and degrees, such as 2 * pi * sqrt(balls[0].mass / 25)"));
    g_signal_connect_swapped(self->line, "changed", G_CALLBACK(reckon_soon), self);
    g_signal_connect_swapped(row, "map", G_CALLBACK(reckon_soon), self);
    g_signal_connect_swapped(row, "unmap", G_CALLBACK(stop), self);
    carom_add_term_picker(row, author->progress->session, on_picked, self);
    self->result = carom_add(box, carom_prose_new("note"));
    return self;
}

void carom_formula_field_show(CaromFormulaField *self, const char *formula)
{
    CaromSession *session = self->author->progress->session;
    guint64 revision = carom_document_revision(carom_session_document(session));
    guint step = carom_session_scene(session)->step;
    carom_author_line_show(self->line, formula);
    if (gtk_widget_get_mapped(self->line) && (revision != self->revision || step != self->step))
        reckon_soon(self);
    self->revision = revision;
    self->step = step;
}
