#include "app/stage/card.h"

#include "app/controls/list.h"
#include "app/stage/switches.h"
#include "app/widgets.h"
#include "lab/instruments/strobe.h"
#include "lab/run/sliders.h"

#include <glib/gi18n.h>

enum { GAP = 14, EDGE = 6 }; /* pixels from the thing, and from the edge of the stage */

#define LIST_SHARE 0.93     /* of the card's width, within its padding */
#define OWN_WEIGHT 20.0     /* of its own body, against anything else that it might cover */
#define DISTANCE_WEIGHT 0.2 /* of standing its own size further off */

typedef struct {
    CaromSession *session;
    CaromEditor *editor;
    CaromCanvas *canvas;
    GtkWidget *box, *title, *diagram, *next, *note;
    CaromSettingList *list;
    CaromThing thing; /* by its serial */
    GArray *settings;
    CaromRect beside;  /* where the thing was; the card does not chase it */
    GArray *landmarks; /* CaromRect: what else was on the stage then */
    guint step;
} Card;

static void close_card(Card *self)
{
    if (!gtk_widget_get_visible(self->box))
        return;
    if (gtk_widget_get_focus_child(self->box))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    gtk_widget_set_visible(self->box, FALSE);
    g_array_set_size(self->settings, 0);
    carom_setting_list_show(self->list, self->settings, FALSE);
}

static gboolean has_diagram(const Card *self)
{
    const CaromRun *run = carom_session_run(self->session);
    CaromFeatured first = carom_run_featured(run, 1);
    return carom_run_display(run)->shows[CAROM_SHOW_FREE_BODY] && first.count > 0 &&
           carom_body_serial(carom_model_body(carom_run_state(run), first.balls[0])) ==
               carom_thing_as_body(self->thing);
}

/* The card makes way for the diagram. */
static void toggle_diagram(Card *self)
{
    CaromDisplay display = *carom_run_display(carom_session_run(self->session));
    display.shows[CAROM_SHOW_FREE_BODY] = !has_diagram(self);
    display.has_chosen = TRUE;
    display.chosen = carom_thing_as_body(self->thing);
    close_card(self);
    carom_run_set_display(carom_session_run(self->session), &display);
    carom_session_changed(self->session);
}

static void refresh(Card *self)
{
    const CaromRun *run = carom_session_run(self->session);
    guint index = 0;
    if (carom_editor_is_on(self->editor) || carom_run_scene(run)->step != self->step ||
        !carom_model_find(carom_run_state(run), self->thing.kind, self->thing.index, &index))
        close_card(self);
    else
        carom_setting_list_show(self->list, self->settings, TRUE);
    gtk_widget_set_visible(self->diagram, carom_kind(self->thing.kind)->is_body);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->diagram), has_diagram(self));
}

static void find_landmarks(Card *self)
{
    const CaromRun *run = carom_session_run(self->session);
    CaromFeatured featured = carom_run_featured(run, CAROM_TRAILED_BALLS);
    g_array_set_size(self->landmarks, 0);
    for (guint i = 0; i < featured.count; i++) {
        CaromThing ball =
            carom_thing_of_body(carom_body_serial(carom_model_body(carom_run_state(run), featured.balls[i])));
        CaromRect bounds = carom_rect_grown(carom_canvas_bounds_of(self->canvas, ball), GAP);
        g_array_append_val(self->landmarks, bounds);
    }
    CaromRect diagrams = carom_canvas_bounds_of_diagrams(self->canvas);
    g_array_append_val(self->landmarks, diagrams);
    GtkWidget *canvas = GTK_WIDGET(self->canvas);
    for (GtkWidget *other = gtk_widget_get_next_sibling(canvas); other;
         other = gtk_widget_get_next_sibling(other)) {
        graphene_rect_t at;
        if (other != self->box && gtk_widget_get_visible(other) &&
            gtk_widget_compute_bounds(other, canvas, &at))
            g_array_append_vals(self->landmarks,
                                &(CaromRect){at.origin.x, at.origin.y, at.size.width, at.size.height}, 1);
    }
}

static void open_on(Card *self, CaromThing thing)
{
    const CaromRun *run = carom_session_run(self->session);
    const CaromScene *scene = carom_run_scene(run);
    g_array_unref(self->settings);
    self->settings = carom_run_thing_sliders(run, thing);
    self->thing = thing;
    self->step = scene->step;
    self->beside = carom_rect_grown(carom_canvas_bounds_of(self->canvas, thing), 1);
    find_landmarks(self);
    g_autofree char *name = carom_scene_name(scene, thing);
    gboolean is_listed = thing.index < scene->listed[thing.kind];
    const char *note = self->settings->len > 0 ? is_listed ? "" : _("One of a crowd of equal balls")
                       : is_listed ? _("Drag it to move it.")
                                               : _("Ball count has added this one.");
    gtk_label_set_text(GTK_LABEL(self->title), name);
    gtk_label_set_text(GTK_LABEL(self->note), note);
    gtk_widget_set_visible(self->note, *note != '\0');
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->box), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_visible(self->box, TRUE);
    gtk_widget_queue_allocate(gtk_widget_get_parent(self->box));
    refresh(self);
}

static void on_touched(Card *self, gboolean is_by_key)
{
    CaromThing thing = carom_canvas_touched(self->canvas);
    if (thing.kind == CAROM_KIND_SCENE) {
        close_card(self);
        return;
    }
    open_on(self, thing);
    if (is_by_key && !gtk_widget_grab_focus(GTK_WIDGET(self->list)))
        gtk_widget_grab_focus(self->next);
}

/* The balls of a crowd count as one. */
static void open_next(Card *self)
{
    const CaromRun *run = carom_session_run(self->session);
    const CaromModel *model = carom_run_state(run);
    CaromThing next = self->thing;
    if (!carom_model_find(model, next.kind, self->thing.index, &next.index))
        return;
    next.index = self->thing.index < carom_run_scene(run)->listed[next.kind] ? next.index + 1 : G_MAXUINT;
    while (next.index >= carom_model_count(model, next.kind))
        next = (CaromThing){next.kind + 1 < CAROM_KINDS ? next.kind + 1 : CAROM_FIRST_LISTED, 0};
    open_on(self, (CaromThing){next.kind, carom_model_serial(model, next)});
}

static double shared_area(CaromRect a, CaromRect b)
{
    CaromRect shared = carom_rect_shared(a, b);
    return shared.width * shared.height;
}

/* In whole things: a ball, a diagram or a strip of buttons counts 1 if it is all covered. */
static double count_covered(const Card *self, CaromRect card)
{
    /* The bounds of a ramp or a track are mostly empty, and hold the bodies that are to be watched. */
    double weight = carom_kind(self->thing.kind)->is_body ? OWN_WEIGHT : 1;
    double count =
        weight * shared_area(card, self->beside) / greater(self->beside.width * self->beside.height, 1);
    for (guint i = 0; i < self->landmarks->len; i++) {
        CaromRect landmark = g_array_index(self->landmarks, CaromRect, i);
        count += shared_area(card, landmark) / greater(landmark.width * landmark.height, 1);
    }
    return count;
}

/* Where it covers least, and of such places the nearest to the thing. */
static CaromVec find_corner(const Card *self, CaromVec size, CaromVec room)
{
    CaromRect thing = carom_rect_grown(self->beside, GAP);
    CaromRect allowed = {EDGE, EDGE, greater(room.x - size.x - 2 * EDGE, 0),
                         greater(room.y - size.y - 2 * EDGE, 0)};
    CaromVec centred = vec(thing.x + (thing.width - size.x) / 2, thing.y + (thing.height - size.y) / 2);
    const double xs[] = {thing.x + thing.width, thing.x - size.x, centred.x, 0, room.x};
    const double ys[] = {centred.y, thing.y - size.y, thing.y + thing.height, 0, room.y};
    CaromVec best = {0, 0};
    double least = INFINITY;
    for (gsize i = 0; i < G_N_ELEMENTS(xs) * G_N_ELEMENTS(ys); i++) {
        CaromVec corner =
            carom_rect_nearest(allowed, vec(xs[i % G_N_ELEMENTS(xs)], ys[i / G_N_ELEMENTS(xs)]));
        double cost = count_covered(self, (CaromRect){corner.x, corner.y, size.x, size.y}) +
                      DISTANCE_WEIGHT *
                          vec_length(vec((corner.x - centred.x) / size.x, (corner.y - centred.y) / size.y));
        if (cost < least) {
            least = cost;
            best = corner;
        }
    }
    return best;
}

static gboolean place(const Card *self, GtkWidget *child, GdkRectangle *rect, GtkWidget *overlay)
{
    if (child != self->box)
        return FALSE;
    CaromVec room = vec(gtk_widget_get_width(overlay), gtk_widget_get_height(overlay));
    int least = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &rect->width, NULL, NULL, NULL);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, rect->width, &least, NULL, NULL, NULL);
    /* A scroller asks for the height that its labels would have at their narrowest, so the rows are asked
     * instead. */
    int scroller = 0;
    int list = 0;
    int list_width = 0;
    gtk_widget_measure(gtk_widget_get_last_child(child), GTK_ORIENTATION_VERTICAL, -1, &scroller, NULL, NULL,
                       NULL);
    gtk_widget_measure(GTK_WIDGET(self->list), GTK_ORIENTATION_HORIZONTAL, -1, &list_width, NULL, NULL, NULL);
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row;
         row = gtk_widget_get_next_sibling(row)) {
        int height = 0;
        gtk_widget_measure(row, GTK_ORIENTATION_VERTICAL, MAX(list_width, (int)(LIST_SHARE * rect->width)),
                           &height, NULL, NULL, NULL);
        list += height;
    }
    rect->height = least - scroller + list;
    rect->height = MAX(MIN(rect->height, (int)room.y - 2 * EDGE), least);
    CaromVec corner = find_corner(self, vec(rect->width, rect->height), room);
    rect->x = (int)corner.x;
    rect->y = (int)corner.y;
    return TRUE;
}

static gboolean on_key(Card *self, guint key)
{
    if (key != GDK_KEY_Escape || !gtk_widget_get_visible(self->box))
        return FALSE;
    close_card(self);
    return TRUE;
}

static void card_free(gpointer data)
{
    g_array_unref(((Card *)data)->settings);
    g_array_unref(((Card *)data)->landmarks);
    g_free(data);
}

void carom_card_attach(GtkOverlay *overlay, CaromSession *session, CaromEditor *editor)
{
    Card *self = g_new(Card, 1);
    *self =
        (Card){session,
               editor,
               CAROM_CANVAS(gtk_overlay_get_child(overlay)),
               g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL),
               .list = carom_setting_list_new(session, FALSE),
               .settings = g_array_new(FALSE, FALSE, sizeof(CaromSetting)),
               .landmarks = g_array_new(FALSE, FALSE, sizeof(CaromRect))};
    carom_own(self->box, self, card_free);
    gtk_widget_set_css_classes(self->box, (const char *[]){"floating", "thing", NULL});
    GtkWidget *head = carom_add(self->box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    self->title = carom_add_title(head, NULL, "title");
    self->diagram = carom_add_toggle(head, NULL, _("Free-body diagram of this ball"),
                                     _("Show this ball by itself, with its forces and their sum"));
    carom_switch_set_symbol(self->diagram, _("ΣF"));
    carom_switch_guard(self->diagram, session, CAROM_SHOW_FREE_BODY);
    carom_on_click(self->diagram, G_CALLBACK(toggle_diagram), self);
    self->next = carom_add_icon_button(head, "go-next-symbolic", _("Next thing"),
                                       _("Show the numbers of the next thing"));
    carom_on_click(self->next, G_CALLBACK(open_next), self);
    carom_on_click(
        carom_add_icon_button(head, "window-close-symbolic", _("Close the card"), _("Close (Esc)")),
        G_CALLBACK(close_card), self);
    self->note = carom_add(self->box, carom_label_new(NULL, "dim-label"));
    gtk_label_set_max_width_chars(GTK_LABEL(self->note), 1);
    carom_add(self->box, carom_scroller_new(GTK_WIDGET(self->list)));
    gtk_overlay_add_overlay(overlay, self->box);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(overlay), keys);
    carom_connect_while(self->box, keys, "key-pressed", G_CALLBACK(on_key), self);
    carom_connect_while(self->box, overlay, "get-child-position", G_CALLBACK(place), self);
    carom_connect_while(self->box, self->canvas, "touched", G_CALLBACK(on_touched), self);
    carom_connect_while(self->box, session, "opened", G_CALLBACK(close_card), self);
    carom_connect_while(self->box, editor, "changed", G_CALLBACK(close_card), self);
    carom_session_follow(session, self->box, G_CALLBACK(refresh), self);
}
