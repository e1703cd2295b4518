#include "app/export/exporter.h"

#include "app/dialogs.h"
#include "draw/export/search.h"
#include "draw/stage/free-body.h"

#include <glib/gi18n.h>

enum { LONGEST_SEARCH = 2 * G_USEC_PER_SEC };

const char *carom_exporter_prepare(CaromExporter *self)
{
    CaromRun *run = carom_session_run(self->session);
    if (self->order.figure.kind == CAROM_FIGURE_FREE_BODY)
        return why_no_free_body(run);
    if (self->order.figure.kind != CAROM_FIGURE_IMPACT || carom_run_chosen_impact(run))
        return NULL;
    if (!carom_session_may_run(self->session))
        return _("Make your prediction first");
    gboolean is_found = carom_figure_find_impact(run, g_get_monotonic_time() + LONGEST_SEARCH);
    carom_session_changed(self->session);
    return is_found ? NULL : _("No impact is near this time");
}

const char *carom_exporter_prepare_file(CaromExporter *self)
{
    CaromFigureKind kind = self->order.figure.kind;
    if (self->order.format != CAROM_FORMAT_GIF)
        return carom_exporter_prepare(self);
    if (kind == CAROM_FIGURE_IMPACT || kind == CAROM_FIGURE_PHOTO)
        return _("A GIF can show only the moment, a strobe or a free-body diagram");
    return carom_session_may_run(self->session) ? carom_exporter_prepare(self)
                                                : _("Make your prediction first");
}

void carom_exporter_step_impact(CaromExporter *self, gboolean forwards)
{
    carom_figure_step_impact(carom_session_run(self->session), forwards,
                             g_get_monotonic_time() + LONGEST_SEARCH);
    carom_session_changed(self->session);
}

gboolean carom_exporter_is_question(const CaromExporter *self)
{
    return carom_figure_is_question(carom_session_run(self->session), &self->look, &self->order.figure);
}

void carom_exporter_clear_marks(CaromExporter *self)
{
    CaromFigure *figure = &self->order.figure;
    g_ptr_array_set_size(figure->blanks, 0);
    g_array_set_size(figure->labels, 0);
    figure->crop = (CaromRect){0, 0, 0, 0};
}

/* The PNG itself is offered, since a texture would lose the size that it asks to be printed at. */
gboolean carom_exporter_copy(const CaromExporter *self, GtkWindow *parent, gboolean answers)
{
    CaromFigure figure = self->order.figure;
    figure.answers = answers;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = carom_export_png(carom_session_run(self->session), &self->look, &figure, &error);
    if (!png) {
        carom_dialog_tell(parent, _("Could Not Export the Figure"), error->message);
        return FALSE;
    }
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
    return gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self->window)), content);
}
