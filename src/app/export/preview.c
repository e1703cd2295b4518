#include "app/export/preview.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

#define NUDGE 0.01      /* of the figure, for each key press */
#define LEAST_CROP 0.05 /* of the figure */
#define FIRST_CROP ((CaromRect){0.05, 0.05, 0.9, 0.9})
#define LEAST_DRAG 8.0 /* pixels */
#define MARK 0x1c71d8  /* on white paper, whatever the theme */

struct _CaromPreview {
    GtkBox parent_instance;
    CaromExporter *exporter;
    GtkOverlay *overlay;
    GtkWidget *area;
    CaromVec size;      /* of the whole figure, in its own pixels */
    GArray *spots;      /* CaromValueSpot */
    GPtrArray *buttons; /* an unseen one over each spot */
    guint dragged;      /* a spot, or G_MAXUINT for the crop */
    CaromVec grip;      /* where the dragged label was */
};

G_DEFINE_FINAL_TYPE(CaromPreview, carom_preview, GTK_TYPE_BOX)

static guint edited_signal;

static CaromFigure *figure_of(const CaromPreview *self)
{
    return &self->exporter->order.figure;
}

static const CaromValueSpot *spot_at(const CaromPreview *self, guint index)
{
    return &g_array_index(self->spots, CaromValueSpot, index);
}

static guint label_index(const CaromPreview *self, guint spot)
{
    return spot - (self->spots->len - figure_of(self)->labels->len);
}

static gboolean is_label(const CaromPreview *self, guint spot)
{
    return spot < self->spots->len && !spot_at(self, spot)->key;
}

/* G_MAXUINT if it is none of the buttons. */
static guint spot_of(const CaromPreview *self, gconstpointer button)
{
    guint index = 0;
    return g_ptr_array_find(self->buttons, button, &index) ? index : G_MAXUINT;
}

static guint focused_spot(const CaromPreview *self)
{
    return spot_of(self, gtk_widget_get_focus_child(GTK_WIDGET(self->overlay)));
}

/* From shares of the figure to the widget's pixels. */
static CaromRect on_screen(const CaromPreview *self, CaromRect part)
{
    CaromRect whole = {0, 0, gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
    CaromRect page = carom_view_fit(whole, carom_rect_grown(whole, -2), self->size).box;
    return (CaromRect){page.x + part.x * page.width, page.y + part.y * page.height, part.width * page.width,
                       part.height * page.height};
}

static CaromRect page_of(const CaromPreview *self)
{
    return on_screen(self, (CaromRect){0, 0, 1, 1});
}

static CaromVec to_share(const CaromPreview *self, CaromVec pixel)
{
    CaromRect page = page_of(self);
    return vec((pixel.x - page.x) / page.width, (pixel.y - page.y) / page.height);
}

static CaromVec within_figure(CaromVec share)
{
    return carom_rect_nearest((CaromRect){0, 0, 1, 1}, share);
}

static void draw_crop(const CaromPreview *self, cairo_t *cr)
{
    CaromRect crop = on_screen(self, figure_of(self)->crop);
    paint_rect(cr, page_of(self), 0);
    paint_rect(cr, crop, 0);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    paint_colour(cr, 0x000000, 0.4);
    cairo_fill(cr);
    paint_rect(cr, crop, 0);
    paint_stroke(cr, MARK, gtk_widget_has_focus(self->area) ? 3 : 1.5);
}

static void draw_spots(const CaromPreview *self, cairo_t *cr)
{
    for (guint i = 0; i < self->spots->len; i++) {
        GtkStateFlags state = gtk_widget_get_state_flags(g_ptr_array_index(self->buttons, i));
        paint_rect(cr, on_screen(self, spot_at(self, i)->rect), 3);
        paint_colour(cr, MARK,
                     (state & GTK_STATE_FLAG_PRELIGHT) ? 0.25
                     : spot_at(self, i)->is_asked      ? 0.16
                                                       : 0.06);
        cairo_fill_preserve(cr);
        if (state & GTK_STATE_FLAG_FOCUSED)
            paint_stroke(cr, MARK, 2);
        cairo_new_path(cr);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const CaromPreview *self = data;
    CaromRect page = page_of(self);
    CaromFigure whole = *figure_of(self);
    whole.crop = (CaromRect){0, 0, 0, 0};
    paint_rect(cr, carom_rect_grown(page, 0.5), 0);
    paint_stroke(cr, carom_screen_theme()->faint_ink, 1);
    cairo_save(cr);
    cairo_translate(cr, page.x, page.y);
    cairo_scale(cr, page.width / self->size.x, page.height / self->size.y);
    carom_figure_draw(cr, carom_session_run(self->exporter->session), &self->exporter->look, &whole);
    cairo_restore(cr);
    draw_spots(self, cr);
    if (figure_of(self)->crop.width > 0)
        draw_crop(self, cr);
}

static gboolean place_button(CaromPreview *self, GtkWidget *button, GdkRectangle *place)
{
    CaromRect rect = on_screen(self, spot_at(self, spot_of(self, button))->rect);
    *place = (GdkRectangle){(int)rect.x, (int)rect.y, (int)ceil(rect.width), (int)ceil(rect.height)};
    return TRUE;
}

static void say_edited(CaromPreview *self)
{
    g_signal_emit(self, edited_signal, 0);
}

/* Spots come and go with a blank, so the focus goes back to the value by its name. */
static void on_clicked(CaromPreview *self, GtkWidget *button)
{
    const CaromValueSpot *spot = spot_at(self, spot_of(self, button));
    GPtrArray *blanks = figure_of(self)->blanks;
    g_autofree char *meaning = g_strdup(spot->meaning);
    guint index = 0;
    if (spot->key && g_ptr_array_find_with_equal_func(blanks, spot->key, g_str_equal, &index))
        g_ptr_array_remove_index(blanks, index);
    else if (spot->key)
        g_ptr_array_add(blanks, g_strdup(spot->key));
    else
        return;
    say_edited(self);
    for (guint i = self->spots->len; i-- > 0;)
        if (g_str_equal(spot_at(self, i)->meaning, meaning))
            gtk_widget_grab_focus(g_ptr_array_index(self->buttons, i));
}

/* The theme has no style for this name, so the button takes no room and draws nothing. */
static void add_button(CaromPreview *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "css-name", "spot", NULL);
    gtk_widget_set_cursor_from_name(button, "pointer");
    carom_on_click(button, G_CALLBACK(on_clicked), self);
    g_signal_connect_object(button, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), self->area,
                            G_CONNECT_SWAPPED);
    g_ptr_array_add(self->buttons, button);
    gtk_overlay_add_overlay(self->overlay, button);
}

void carom_preview_refresh(CaromPreview *self)
{
    const CaromRun *run = carom_session_run(self->exporter->session);
    CaromFigure settled = carom_figure_settle(run, &self->exporter->look, figure_of(self));
    self->size = vec(settled.width, settled.height);
    g_clear_pointer(&self->spots, g_array_unref);
    self->spots = carom_figure_spots(run, &self->exporter->look, &settled);
    while (self->buttons->len < self->spots->len)
        add_button(self);
    for (guint i = 0; i < self->buttons->len; i++) {
        GtkWidget *button = g_ptr_array_index(self->buttons, i);
        gtk_widget_set_visible(button, i < self->spots->len);
        if (i >= self->spots->len)
            continue;
        const CaromValueSpot *spot = spot_at(self, i);
        carom_widget_describe(button, spot->meaning,
                              !spot->key       ? _("Drag the label, or use the arrow keys; Delete removes it")
                              : spot->is_asked ? _("Show this value again")
                                               : _("Write “?” for this value"));
        gtk_accessible_update_state(
            GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_PRESSED,
            spot->is_asked ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
    }
    gtk_widget_set_focusable(self->area, figure_of(self)->crop.width > 0);
    gtk_widget_queue_allocate(GTK_WIDGET(self->overlay));
    gtk_widget_queue_draw(self->area);
}

static CaromVec middle_of(CaromRect rect)
{
    return vec(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static void move_label(CaromPreview *self, guint spot, CaromVec place)
{
    g_array_index(figure_of(self)->labels, CaromFigureLabel, label_index(self, spot)).place =
        within_figure(place);
    say_edited(self);
}

static void crop_between(CaromPreview *self, CaromVec from, CaromVec to)
{
    from = within_figure(from);
    to = within_figure(to);
    CaromRect crop = {lesser(from.x, to.x), lesser(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
    if (lesser(crop.width, crop.height) < LEAST_CROP)
        return;
    figure_of(self)->crop = crop;
    say_edited(self);
}

static void on_drag_begin(CaromPreview *self, double x, double y)
{
    self->dragged = spot_of(self, gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT));
    if (is_label(self, self->dragged))
        self->grip = middle_of(on_screen(self, spot_at(self, self->dragged)->rect));
    else
        self->grip = vec(x, y);
}

static void on_drag_update(CaromPreview *self, double x, double y, GtkGesture *gesture)
{
    if (!is_label(self, self->dragged) && hypot(x, y) < LEAST_DRAG)
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    CaromVec place = to_share(self, vec_add(self->grip, vec(x, y)));
    if (is_label(self, self->dragged)) {
        move_label(self, self->dragged, place);
    } else {
        crop_between(self, to_share(self, self->grip), place);
        gtk_widget_grab_focus(self->area);
    }
}

static gboolean on_key(CaromPreview *self, guint key, guint code, GdkModifierType modifiers)
{
    CaromVec step = vec_scale(
        vec((key == GDK_KEY_Right) - (key == GDK_KEY_Left), (key == GDK_KEY_Down) - (key == GDK_KEY_Up)),
        NUDGE);
    guint spot = focused_spot(self);
    CaromRect crop = figure_of(self)->crop;
    if (is_label(self, spot) && (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)) {
        g_array_remove_index(figure_of(self)->labels, label_index(self, spot));
        say_edited(self);
    } else if (is_label(self, spot) && vec_bound(step) > 0) {
        move_label(self, spot, vec_add(middle_of(spot_at(self, spot)->rect), step));
    } else if (gtk_widget_is_focus(self->area) && vec_bound(step) > 0) {
        gboolean moves_first = (modifiers & GDK_SHIFT_MASK) != 0;
        crop_between(self, vec_step(vec(crop.x, crop.y), step, moves_first),
                     vec_step(vec(crop.x + crop.width, crop.y + crop.height), step, !moves_first));
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

/* Each new label starts under the last, near the top of what is kept. */
void carom_preview_add_label(CaromPreview *self, const char *text)
{
    CaromFigure *figure = figure_of(self);
    CaromRect kept = figure->crop.width > 0 ? figure->crop : (CaromRect){0, 0, 1, 1};
    double line = 0.035 * self->size.x / self->size.y;
    CaromFigureLabel label = {
        g_strdup(text),
        within_figure(vec(kept.x + kept.width * 0.3, kept.y + line * (figure->labels->len + 1.1)))};
    g_array_append_val(figure->labels, label);
    say_edited(self);
    gtk_widget_grab_focus(g_ptr_array_index(self->buttons, self->spots->len - 1));
}

void carom_preview_set_cropping(CaromPreview *self, gboolean is_on)
{
    if (!is_on == (figure_of(self)->crop.width == 0))
        return;
    figure_of(self)->crop = is_on ? FIRST_CROP : (CaromRect){0, 0, 0, 0};
    say_edited(self);
    if (is_on)
        gtk_widget_grab_focus(self->area);
}

CaromPreview *carom_preview_new(CaromExporter *exporter)
{
    CaromPreview *self = g_object_new(CAROM_TYPE_PREVIEW, NULL);
    self->exporter = exporter;
    return self;
}

static void carom_preview_finalize(GObject *object)
{
    CaromPreview *self = CAROM_PREVIEW(object);
    g_clear_pointer(&self->spots, g_array_unref);
    g_ptr_array_unref(self->buttons);
    G_OBJECT_CLASS(carom_preview_parent_class)->finalize(object);
}

static void carom_preview_class_init(CaromPreviewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_preview_finalize;
    edited_signal =
        g_signal_new("edited", CAROM_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void carom_preview_init(CaromPreview *self)
{
    self->buttons = g_ptr_array_new();
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "hexpand",
                              TRUE, "vexpand", TRUE, "content-width", 320, "content-height", 200, NULL);
    /* A tooltip would lie over the very values that are to be clicked. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Preview"),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _("Click a value to make it “?”. Drag to crop."), -1);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect(self->area, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
    self->overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->area, NULL);
    g_signal_connect_swapped(self->overlay, "get-child-position", G_CALLBACK(place_button), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->overlay));

    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(GTK_WIDGET(self), drag);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
