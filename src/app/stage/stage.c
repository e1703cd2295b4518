#include "app/stage/stage.h"

#include "app/rows.h"
#include "app/stage/card.h"
#include "app/stage/flaws-form.h"
#include "app/stage/switches.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    CaromSession *session;
    CaromEditor *editor;
    CaromCanvas *canvas;
    GtkWidget *tools, *arrows, *clock, *note, *eraser, *for_presenting;
} Floats;

static void refresh(const Floats *self)
{
    gboolean is_presenting = carom_session_is_presenting(self->session);
    gtk_widget_set_visible(self->arrows, !is_presenting && !carom_editor_is_on(self->editor));
    gtk_widget_set_visible(self->clock, is_presenting);
    carom_canvas_make_room_for(self->canvas, self->tools, is_presenting ? self->clock : self->arrows);
    gtk_widget_set_visible(self->for_presenting, is_presenting);
    gtk_widget_set_visible(self->eraser, carom_session_has_pen(self->session));
}

/* It floats, since the time bar has no room for it in a narrow window, and would shift under the pointer. */
static void show_note(const Floats *self)
{
    const char *note = carom_session_clock_note(self->session);
    gtk_widget_set_visible(self->note, note != NULL);
    if (note && !g_str_equal(note, gtk_label_get_text(GTK_LABEL(self->note))))
        gtk_label_set_text(GTK_LABEL(self->note), note);
}

static GtkWidget *add_switch(GtkWidget *box, const char *icon, CaromSwitchId id)
{
    const CaromSwitch *about = carom_switch(id);
    g_autofree char *action = g_strdelimit(g_strconcat("win.", about->key, NULL), "_", '-');
    return carom_wire(carom_add_toggle(box, icon, _(about->label), _(about->explanation)), action);
}

static GtkWidget *add_show_button(GtkWidget *box, CaromSession *session)
{
    return carom_add_form_button(box, "view-more-horizontal-symbolic", _("Show"),
                                 _("More to show: values, trails, strobe, grid and zoom"),
                                 carom_switches_new(session));
}

static GtkWidget *tools_new(Floats *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    add_switch(box, "carom-ruler-symbolic", CAROM_SHOW_RULER);
    add_switch(box, "carom-stopwatch-symbolic", CAROM_SHOW_STOPWATCH);
    add_switch(box, "carom-protractor-symbolic", CAROM_SHOW_PROTRACTOR);
    carom_add_flaws_button(box, self->session);
    carom_wire(carom_add_toggle(box, "carom-pen-symbolic", _("Pen"), _("Draw on the stage (D)")), "win.pen");
    self->eraser = carom_wire(carom_add_icon_button(box, "carom-eraser-symbolic", _("Erase"),
                                                    _("Erase what the pen has drawn (X)")),
                              "win.erase");
    self->for_presenting = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_menu_button_set_direction(GTK_MENU_BUTTON(add_show_button(self->for_presenting, self->session)),
                                  GTK_ARROW_RIGHT);
    carom_wire(carom_add_toggle(self->for_presenting, "carom-sliders-symbolic", _("Sliders"),
                                _("Show or hide the side (F9)")),
               "win.side");
    carom_wire(carom_add_icon_button(self->for_presenting, "view-restore-symbolic", _("Stop presenting"),
                                     _("Stop presenting (Esc)")),
               "win.stop-presenting");
    return carom_scroller_new(box);
}

static GtkWidget *arrows_new(CaromSession *session)
{
    const struct {
        CaromSwitchId id;
        const char *symbol;
    } arrows[] = {
        {CAROM_SHOW_ARROWS, C_("velocity", "v")},   {CAROM_SHOW_ACCELERATION, C_("acceleration", "a")},
        {CAROM_SHOW_FORCES, C_("force", "F")},      {CAROM_SHOW_FREE_BODY, _("ΣF")},
        {CAROM_SHOW_MOMENTUM, C_("momentum", "p")},
    };
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(arrows); i++) {
        GtkWidget *button = add_switch(box, NULL, arrows[i].id);
        carom_switch_set_symbol(button, arrows[i].symbol);
        carom_switch_guard(button, session, arrows[i].id);
    }
    add_show_button(box, session);
    return box;
}

static GtkWidget *float_at(GtkOverlay *overlay, GtkWidget *widget, GtkAlign corner)
{
    g_object_set(widget, "halign", corner, "valign", corner, NULL);
    gtk_widget_add_css_class(widget, "floating");
    gtk_overlay_add_overlay(overlay, widget);
    return widget;
}

GtkWidget *carom_stage_new(CaromCanvas *canvas, CaromSession *session, CaromEditor *editor, GtkWidget *clock)
{
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", canvas, NULL);
    Floats *self = g_memdup2(&(Floats){session, editor, canvas}, sizeof(Floats));
    carom_own(overlay, self, g_free);
    /* The picture is never mirrored, so nor are the corners that it leaves free. */
    self->tools = float_at(overlay, tools_new(self), GTK_ALIGN_START);
    self->arrows = float_at(overlay, arrows_new(session), GTK_ALIGN_END);
    self->clock = float_at(overlay, clock, GTK_ALIGN_END);
    self->note = float_at(overlay, g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, NULL),
                          GTK_ALIGN_END);
    gtk_widget_add_css_class(self->note, "clock-note");
    GtkWidget *fixed[] = {self->tools, self->arrows, self->clock, self->note};
    for (gsize i = 0; i < G_N_ELEMENTS(fixed); i++)
        gtk_widget_set_direction(fixed[i], GTK_TEXT_DIR_LTR);
    carom_card_attach(overlay, session, editor);
    carom_connect_while(overlay, session, "changed", G_CALLBACK(refresh), self);
    carom_connect_while(overlay, session, "moved", G_CALLBACK(show_note), self);
    carom_connect_while(overlay, editor, "changed", G_CALLBACK(refresh), self);
    refresh(self);
    return GTK_WIDGET(overlay);
}
