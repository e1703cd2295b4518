#include "app/marking/overview.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

enum { MOST_PREDICTIONS = 8, MOST_MISTAKES = 4, MOST_LINES = 3, GAP = 12 };

typedef struct {
    CaromMarker *marker;
    GtkWidget *box;
} Overview;

static void overview_free(gpointer data)
{
    g_object_unref(((Overview *)data)->marker);
    g_free(data);
}

static GtkWidget *add_card(GtkWidget *box, const char *heading)
{
    GtkWidget *card = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    gtk_widget_add_css_class(card, "card");
    carom_add_paragraph(card, heading, "heading");
    return card;
}

static void add_bar(GtkWidget *card, CaromTally tally, guint students, const char *style)
{
    GtkWidget *row = carom_add_row(card);
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    g_autofree char *line = carom_text_on_one_line(tally.label);
    g_autofree char *text = g_strconcat(tally.is_right ? "✓ " : "", line, NULL);
    g_object_set(carom_add_paragraph(row, text, NULL), "lines", MOST_LINES, "ellipsize", PANGO_ELLIPSIZE_END,
                 NULL);
    GtkWidget *measure = carom_add_row(row);
    GtkWidget *bar =
        carom_add(measure, g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", (double)tally.count / students,
                                        "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL));
    gtk_widget_add_css_class(bar, tally.is_right ? "right" : style);
    g_autofree char *name = g_strdup_printf(_("%s: %u of %u"), text, tally.count, students);
    carom_widget_describe(bar, name, name);
    g_autofree char *count = g_strdup_printf("%u", tally.count);
    g_object_set(carom_add(measure, carom_label_new(count, "heading")), "width-chars", 3, "xalign", 1.0,
                 NULL);
}

/* Those past the first `most` share one bar. */
static void add_bars(GtkWidget *card, const GArray *tallies, guint most, guint students, const char *style)
{
    CaromTally rest = {_("Others")};
    for (guint i = 0; i < tallies->len; i++) {
        if (i < most || tallies->len == most + 1)
            add_bar(card, g_array_index(tallies, CaromTally, i), students, style);
        else
            rest.count += g_array_index(tallies, CaromTally, i).count;
    }
    if (rest.count > 0)
        add_bar(card, rest, students, style);
}

static void add_question(const Overview *self, GtkWidget *row, guint question)
{
    const CaromMarking *marking = carom_marker_marking(self->marker);
    guint students = marking->entries->len;
    g_autofree char *heading = carom_marker_question(self->marker, question);
    GtkWidget *card = add_card(row, heading);
    CaromScore score = carom_score_of_question(marking, question);
    g_autoptr(GArray) mistakes = carom_tally_mistakes(marking, question);
    add_bar(card, (CaromTally){_("Full marks"), score.full, TRUE}, students, NULL);
    add_bars(card, mistakes, MOST_MISTAKES, students, "mistake");
    if (score.waiting > 0)
        add_bar(card, (CaromTally){_("Not yet marked"), score.waiting}, students, "waiting");
}

static void refresh(const Overview *self)
{
    const CaromMarking *marking = carom_marker_marking(self->marker);
    carom_box_empty(self->box);
    if (*marking->lesson->lesson->question) {
        carom_add_paragraph(self->box, _("What the class predicted"), "title-3");
        g_autoptr(GArray) predictions = carom_tally_predictions(marking);
        add_bars(add_card(self->box, marking->lesson->lesson->question), predictions, MOST_PREDICTIONS,
                 marking->entries->len, "prediction");
    }
    if (marking->asks->len > 0)
        carom_add_paragraph(self->box, _("Common mistakes"), "title-3");
    for (guint i = 0; i < marking->asks->len; i += 2) {
        GtkWidget *row =
            carom_add(self->box, g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", GAP, NULL));
        add_question(self, row, i);
        if (i + 1 < marking->asks->len)
            add_question(self, row, i + 1);
        else
            carom_add_row(row);
    }
}

GtkWidget *carom_overview_new(CaromMarker *marker)
{
    Overview *self = g_new(Overview, 1);
    *self = (Overview){g_object_ref(marker), gtk_box_new(GTK_ORIENTATION_VERTICAL, GAP)};
    GtkWidget *scroller = carom_scroller_new(self->box);
    gtk_widget_add_css_class(self->box, "overview");
    carom_own(scroller, self, overview_free);
    g_signal_connect_swapped(scroller, "map", G_CALLBACK(refresh), self);
    return scroller;
}
