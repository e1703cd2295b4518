#include "app/export/figure-dialog.h"

#include "app/export/form.h"
#include "app/export/preview.h"
#include "app/export/print.h"
#include "app/export/saver.h"
#include "app/stage/switches.h"
#include "app/widgets.h"
#include "lab/analysis/impacts.h"

#include <glib/gi18n.h>

enum { MARGIN = 14, WIDTH = 980, HEIGHT = 580 };

struct _CaromFigureDialog {
    AdwWindow parent_instance;
    CaromExporter *exporter;
    gboolean was_playing;

    CaromExportForm *form;
    CaromPreview *preview;
    GtkWidget *impacts, *impact_title;
    GtkWidget *label, *crop, *clear, *status;
    GtkWidget *save, *copy, *copy_answers, *print;
};

G_DEFINE_FINAL_TYPE(CaromFigureDialog, carom_figure_dialog, ADW_TYPE_WINDOW)

static void say(CaromFigureDialog *self, const char *sentence, const char *style)
{
    gtk_label_set_text(GTK_LABEL(self->status), sentence);
    gtk_widget_set_css_classes(self->status, (const char *[]){style, NULL});
}

static const char *hint_for(const CaromFigureDialog *self, gboolean is_question)
{
    const CaromFigure *figure = &self->exporter->order.figure;
    const CaromRun *run = carom_session_run(self->exporter->session);
    if (figure->kind == CAROM_FIGURE_STROBE && carom_run_time(run) < carom_run_display(run)->strobe_interval)
        return _("A strobe shows where things have been. Play the scene first.");
    if (figure->crop.width > 0)
        return _("Drag to crop, or use the arrow keys, with Shift for the top and the left.");
    if (is_question && figure->parts != CAROM_PARTS_STAGE)
        return _("See that the graphs do not give a blank away.");
    return is_question ? _("Saving and printing also make the answer copy.")
                       : _("Click a value to make it “?”. Drag to crop.");
}

static void show_impact(CaromFigureDialog *self)
{
    const CaromRun *run = carom_session_run(self->exporter->session);
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    g_autofree char *title = chosen ? carom_impact_title(carom_run_scene(run), chosen) : NULL;
    gtk_label_set_text(GTK_LABEL(self->impact_title), title);
    gtk_widget_set_visible(self->impacts, chosen && self->exporter->order.figure.kind == CAROM_FIGURE_IMPACT);
}

void carom_figure_dialog_update(CaromFigureDialog *self)
{
    CaromExporter *exporter = self->exporter;
    const CaromFigure *figure = &exporter->order.figure;
    g_autofree char *mistake = carom_export_form_read(self->form, &exporter->order);
    const char *obstacle = carom_exporter_prepare(exporter);
    gboolean has_picture = !obstacle && !mistake;
    const char *complaint = obstacle ? obstacle : carom_exporter_prepare_file(exporter);
    complaint = complaint ? complaint : mistake;
    gboolean is_question = carom_exporter_is_question(exporter);
    say(self, complaint ? complaint : hint_for(self, is_question), complaint ? "error" : "dim-label");
    show_impact(self);
    carom_preview_refresh(self->preview);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->crop), figure->crop.width > 0);
    gtk_widget_set_sensitive(self->clear,
                             figure->crop.width > 0 || figure->blanks->len + figure->labels->len > 0);
    gtk_widget_set_sensitive(self->save, !complaint);
    gtk_widget_set_sensitive(self->print, has_picture);
    gtk_widget_set_sensitive(self->copy, has_picture);
    gtk_widget_set_sensitive(self->copy_answers, has_picture && is_question);
}

static void on_copy(CaromFigureDialog *self, const GtkWidget *button)
{
    gboolean answers = button == self->copy_answers;
    if (carom_exporter_copy(self->exporter, GTK_WINDOW(self), answers))
        say(self, answers ? _("Answers copied") : _("Picture copied"), "success");
}

static void on_save(CaromFigureDialog *self)
{
    carom_save_figure(self->exporter, GTK_WINDOW(self));
}

static void on_print(CaromFigureDialog *self)
{
    carom_print_figure(self->exporter, GTK_WINDOW(self));
}

static void on_impact_step(CaromFigureDialog *self, const GtkWidget *button)
{
    carom_exporter_step_impact(self->exporter, button == gtk_widget_get_last_child(self->impacts));
    carom_figure_dialog_update(self);
}

static void on_label_entered(CaromFigureDialog *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->label)));
    gtk_editable_set_text(GTK_EDITABLE(self->label), "");
    if (*g_strstrip(g_strdelimit(text, "\n\r\t", ' ')))
        carom_preview_add_label(self->preview, text);
    else
        gtk_widget_grab_focus(self->label);
}

static void on_crop_toggled(CaromFigureDialog *self)
{
    carom_preview_set_cropping(self->preview, gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->crop)));
}

static void on_clear(CaromFigureDialog *self)
{
    carom_exporter_clear_marks(self->exporter);
    carom_figure_dialog_update(self);
}

static gboolean carom_figure_dialog_close_request(GtkWindow *window)
{
    CaromFigureDialog *self = CAROM_FIGURE_DIALOG(window);
    g_signal_handlers_disconnect_by_data(self->exporter->session, self);
    g_object_set(self->exporter->session, "playing", self->was_playing, NULL);
    return FALSE;
}

static GtkWidget *add_button(CaromFigureDialog *self, GtkWidget *box, const char *label, const char *tooltip,
                             GCallback clicked, const char *key)
{
    GtkWidget *button = carom_add_button(box, label, tooltip);
    carom_on_click(button, clicked, self);
    if (key) {
        GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string(key);
        g_autofree char *name =
            gtk_shortcut_trigger_to_label(trigger, gtk_widget_get_display(GTK_WIDGET(self)));
        g_autofree char *with_key = g_strdup_printf("%s (%s)", tooltip, name);
        gtk_widget_set_tooltip_text(button, with_key);
        GtkEventController *keys = gtk_shortcut_controller_new();
        gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_GLOBAL);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new(trigger, g_object_ref(gtk_activate_action_get())));
        gtk_widget_add_controller(button, keys);
    }
    return button;
}

static GtkWidget *header_new(CaromFigureDialog *self)
{
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                        "show-end-title-buttons", FALSE, NULL);
    GtkWidget *start = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *end = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    add_button(self, start, _("Close"), _("Close this dialog"), G_CALLBACK(gtk_window_close), NULL);
    self->print = add_button(self, start, _("Print…"), _("Print the figure across the top of a page"),
                             G_CALLBACK(on_print), "<Control>p");
    self->copy = add_button(self, end, _("Copy"), _("Copy the figure, to paste into a document"),
                            G_CALLBACK(on_copy), "<Control>c");
    self->copy_answers =
        add_button(self, end, _("Copy Answers"), _("Copy the figure with its blanks filled in"),
                   G_CALLBACK(on_copy), "<Control><Shift>c");
    self->save = add_button(self, end, _("Save…"), _("Choose a file, and write the figure to it"),
                            G_CALLBACK(on_save), "<Control>s");
    gtk_widget_add_css_class(self->save, "suggested-action");
    adw_header_bar_pack_start(header, start);
    adw_header_bar_pack_end(header, end);
    return GTK_WIDGET(header);
}

static void add_impacts(CaromFigureDialog *self, GtkWidget *column)
{
    self->impacts = carom_add_row(column);
    carom_widget_keep_left_to_right(self->impacts);
    carom_on_click(carom_add_icon_button(self->impacts, "go-previous-symbolic", _("Previous impact"),
                                         _("Show the impact before this one")),
                   G_CALLBACK(on_impact_step), self);
    self->impact_title = carom_add_title(self->impacts, NULL, NULL);
    gtk_label_set_xalign(GTK_LABEL(self->impact_title), 0.5F);
    carom_on_click(carom_add_icon_button(self->impacts, "go-next-symbolic", _("Next impact"),
                                         _("Show the impact after this one")),
                   G_CALLBACK(on_impact_step), self);
}

static void add_tools(CaromFigureDialog *self, GtkWidget *column)
{
    GtkWidget *row = carom_add_row(column);
    self->label = carom_add(row, g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Text for a label"),
                                              "max-length", CAROM_LONGEST_LABEL, "hexpand", TRUE, NULL));
    carom_widget_describe(self->label, _("Text for a label"), _("Press Enter to write it on the figure"));
    g_signal_connect_swapped(self->label, "activate", G_CALLBACK(on_label_entered), self);
    add_button(self, row, _("Add Label"), _("Write this text on the figure"), G_CALLBACK(on_label_entered),
               NULL);
    self->crop = carom_add(row, gtk_toggle_button_new_with_label(_("Crop")));
    carom_widget_describe(self->crop, _("Crop"), _("Keep only a part of the figure"));
    g_signal_connect_swapped(self->crop, "toggled", G_CALLBACK(on_crop_toggled), self);
    self->clear = add_button(self, row, _("Clear"), _("Take away the blanks, the labels and the crop"),
                             G_CALLBACK(on_clear), NULL);
}

static GtkWidget *body_new(CaromFigureDialog *self)
{
    GtkWidget *body = g_object_new(GTK_TYPE_BOX, "spacing", MARGIN, "margin-start", MARGIN, "margin-top",
                                   MARGIN, "margin-bottom", MARGIN, NULL);
    GtkWidget *column = carom_add(body, gtk_box_new(GTK_ORIENTATION_VERTICAL, MARGIN / 2));
    add_impacts(self, column);
    carom_add(column, GTK_WIDGET(self->preview));
    self->status = carom_add(
        column, g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0F, "max-width-chars", 1, NULL));
    add_tools(self, column);
    gtk_widget_set_margin_end(GTK_WIDGET(self->form), MARGIN);
    gtk_widget_set_margin_start(GTK_WIDGET(self->form), MARGIN / 2);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", self->form, "scroll-to-focus", TRUE, NULL);
    carom_add(body, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "hexpand", FALSE, NULL));
    return body;
}

CaromFigureDialog *carom_figure_dialog_new(CaromExporter *exporter)
{
    CaromFigureDialog *self = g_object_new(
        CAROM_TYPE_FIGURE_DIALOG, "title", _("Export Figure"), "transient-for", exporter->window, "modal",
        TRUE, "destroy-with-parent", TRUE, "default-width", WIDTH, "default-height", HEIGHT, NULL);
    self->exporter = exporter;
    self->was_playing = carom_session_is_playing(exporter->session);
    g_object_set(exporter->session, "playing", FALSE, NULL);
    self->form =
        carom_export_form_new(&exporter->order, carom_run_recorded(carom_session_run(exporter->session)));
    GtkWidget *beside = carom_export_form_diagram_switch(self->form);
    g_object_bind_property(exporter->session, "free-body", beside, "active",
                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
    carom_switch_guard(beside, exporter->session, CAROM_SHOW_FREE_BODY);
    self->preview = carom_preview_new(exporter);

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    carom_add(content, header_new(self));
    carom_add(content, body_new(self));
    adw_window_set_content(ADW_WINDOW(self), content);
    gtk_window_set_default_widget(GTK_WINDOW(self), self->save);
    gtk_window_set_focus(GTK_WINDOW(self), self->save);
    g_signal_connect_swapped(self->form, "changed", G_CALLBACK(carom_figure_dialog_update), self);
    g_signal_connect_swapped(self->preview, "edited", G_CALLBACK(carom_figure_dialog_update), self);
    g_signal_connect_object(exporter->session, "notify::free-body", G_CALLBACK(carom_figure_dialog_update),
                            self, G_CONNECT_SWAPPED);
    /* The file manager can open another scene behind the dialog. */
    g_signal_connect_object(exporter->session, "opened", G_CALLBACK(gtk_window_destroy), self,
                            G_CONNECT_SWAPPED);
    carom_figure_dialog_update(self);
    return self;
}

static void carom_figure_dialog_class_init(CaromFigureDialogClass *class)
{
    GTK_WINDOW_CLASS(class)->close_request = carom_figure_dialog_close_request;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_figure_dialog_init(CaromFigureDialog *self)
{
}
