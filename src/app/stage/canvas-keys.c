/* What the keyboard does on the stage. */
#include "app/stage/canvas-private.h"

#include "scene/text/numbers.h"

#define KEY_STRIDE 0.02 /* of the box's width */

/* A throw is a flick of the hand: a pull for this long, towards a point this far off. */
#define FLICK_TIME 0.025    /* s, after which the hand has the ball at its fastest */
#define FLICK_REACH 0.1     /* of the box's smaller side */
#define FLICK_BUDGET 200000 /* µs */

/* In pixels. */
#define LONGEST_GRIP_STRIDE 6.0
#define PAN_STRIDE 40.0
#define PEN_STRIDE 12.0

/* Bodies come first, then handles, then nothing. */
static void take_next(CaromCanvas *self)
{
    const CaromModel *model = carom_run_state(canvas_run(self));
    const CaromEnd *held = carom_run_held(canvas_run(self));
    guint balls = carom_model_body_count(model);
    guint next = 0;
    if (held)
        next = carom_end_body(model, *held) + (held->is_anchor ? balls : 0) + 1;
    else if (!carom_run_find_chosen(canvas_run(self), &next))
        next = 0;
    guint things = balls + model->anchors->len;
    canvas_let_go(self);
    if (next < things)
        canvas_take(self, next >= balls ? (CaromEnd){TRUE, next - balls} : carom_body_end(model, next));
    else
        canvas_choose(self, NULL);
}

/* Lays the instrument out if need be, and goes through its points, then all of it, then nothing. */
static void grip_next(CaromCanvas *self, const char *instrument, CaromGrip first, CaromGrip last)
{
    CaromGrip next = self->grip < first || self->grip > last ? first
                     : self->grip < last                     ? self->grip + 1
                                                             : CAROM_GRIP_NONE;
    canvas_let_go(self);
    self->grip = next;
    carom_run_take_grip(canvas_run(self), next);
    g_object_set(self->session, instrument, TRUE, NULL);
}

static void nudge_thing(CaromCanvas *self, CaromEnd thing, CaromVec direction)
{
    /* The aim stays near what is held, so that turning back at a wall takes effect at once. */
    double stride = KEY_STRIDE * carom_run_state(canvas_run(self))->settings.size.x;
    CaromVec place = canvas_position_of(self, thing);
    self->key_aim =
        vec_add(place, vec_limit(vec_sub(vec_step(self->key_aim, direction, stride), place), 4 * stride));
    canvas_drag_to(self, self->key_aim);
}

static void nudge_grip(CaromCanvas *self, CaromVec direction, gboolean hops)
{
    CaromRun *run = canvas_run(self);
    double stride = carom_number_round_down(LONGEST_GRIP_STRIDE / canvas_layout(self).view.scale);
    if (hops)
        carom_run_hop_grip(run, self->grip, direction);
    else
        carom_run_move_grip(run, self->grip,
                            vec_step(carom_grip_place(carom_run_display(run), self->grip), direction, stride),
                            0);
    carom_session_moved(self->session);
}

static gboolean throw_chosen(CaromCanvas *self, CaromVec direction)
{
    CaromRun *run = canvas_run(self);
    guint chosen = 0;
    if (carom_editor_is_on(self->editor) || !carom_run_find_chosen(run, &chosen))
        return FALSE;
    CaromEnd ball = carom_body_end(carom_run_state(run), chosen);
    /* A lesson that awaits its prediction will not have it. */
    g_object_set(self->session, "playing", TRUE, NULL);
    if (!carom_session_is_playing(self->session) || carom_run_is_busy(run))
        return TRUE;
    CaromVec box = carom_run_state(run)->settings.size;
    carom_run_grab(run, ball);
    carom_run_drag(
        run, vec_step(canvas_position_of(self, ball), direction, FLICK_REACH * lesser(box.x, box.y)), FALSE);
    carom_run_advance(run, carom_run_time(run) + FLICK_TIME, g_get_monotonic_time() + FLICK_BUDGET);
    self->described_at = 0;
    canvas_let_go(self);
    return TRUE;
}

static void nudge_pen(CaromCanvas *self, CaromVec direction, gboolean is_lifted)
{
    CaromView view = canvas_layout(self).view;
    CaromVec middle = carom_view_to_metres(&view, vec(view.stage.width / 2, view.stage.height / 2));
    CaromVec place = vec_step(carom_ink_nib(self->ink, middle), direction, PEN_STRIDE / view.scale);
    (is_lifted ? carom_ink_move_to : carom_ink_line_to)(self->ink, place);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The chosen ball, or else the first. The card that opens leads on to the other things. */
static void touch_chosen(CaromCanvas *self)
{
    CaromFeatured first = carom_run_featured(canvas_run(self), 1);
    canvas_let_go(self);
    if (first.count > 0)
        canvas_touch(self,
                     carom_thing_of_end(carom_body_end(carom_run_state(canvas_run(self)), first.balls[0])),
                     TRUE);
}

static gboolean on_arrow(CaromCanvas *self, CaromVec direction, GdkModifierType modifiers)
{
    if (modifiers & GDK_CONTROL_MASK)
        return throw_chosen(self, direction);
    gboolean shifted = (modifiers & GDK_SHIFT_MASK) != 0;
    const CaromEnd *held = carom_run_held(canvas_run(self));
    if (carom_session_has_pen(self->session))
        nudge_pen(self, direction, shifted);
    else if (self->grip != CAROM_GRIP_NONE)
        nudge_grip(self, direction, shifted);
    else if (shifted)
        canvas_pan_by(self, vec_times(direction, vec(-PAN_STRIDE, PAN_STRIDE)));
    else if (held)
        nudge_thing(self, *held, direction);
    else
        return FALSE;
    return TRUE;
}

/* With nothing to let go of, it is left to end presenting. */
static gboolean on_escape(CaromCanvas *self)
{
    gboolean holds = self->grip != CAROM_GRIP_NONE || carom_run_held(canvas_run(self)) ||
                     carom_session_has_pen(self->session);
    g_object_set(self->session, "pen", FALSE, NULL);
    if (!holds && carom_session_is_presenting(self->session))
        return FALSE;
    if (!holds)
        canvas_choose(self, NULL);
    canvas_let_go(self);
    return TRUE;
}

/* In a script such as Cyrillic, a key stands for its letter in the Latin layout, as in GTK's own shortcuts.
 */
static guint latin_key(GdkDisplay *display, guint key, guint code)
{
    GUnicodeScript script = g_unichar_get_script(gdk_keyval_to_unicode(key));
    g_autofree guint *keys = NULL;
    int count = 0;
    if (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_COMMON ||
        !gdk_display_map_keycode(display, code, NULL, &keys, &count))
        return key;
    for (int i = 0; i < count; i++)
        if (keys[i] >= GDK_KEY_a && keys[i] <= GDK_KEY_z)
            return keys[i];
    return key;
}

static gboolean on_key(CaromCanvas *self, guint pressed, guint code, GdkModifierType modifiers)
{
    guint key = latin_key(gtk_widget_get_display(GTK_WIDGET(self)), pressed, code);
    CaromView view = canvas_layout(self).view;
    if (carom_editor_is_on(self->editor) && self->grip == CAROM_GRIP_NONE &&
        carom_editor_key(self->editor, &view, key, modifiers))
        return TRUE;
    gboolean is_arrow = key >= GDK_KEY_Left && key <= GDK_KEY_Down;
    if (modifiers & GDK_ALT_MASK || (modifiers & GDK_CONTROL_MASK && !is_arrow))
        return FALSE;
    switch (gdk_keyval_to_lower(key)) {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        if (carom_editor_is_on(self->editor))
            canvas_let_go(self);
        else
            take_next(self);
        return TRUE;
    case GDK_KEY_Escape:
        return on_escape(self);
    case GDK_KEY_r:
        grip_next(self, "ruler", CAROM_GRIP_RULER_START, CAROM_GRIP_RULER);
        return TRUE;
    case GDK_KEY_p:
        grip_next(self, "protractor", CAROM_GRIP_CORNER, CAROM_GRIP_PROTRACTOR);
        return TRUE;
    case GDK_KEY_s:
        canvas_press_stopwatch(self, CAROM_STOPWATCH_START);
        return TRUE;
    case GDK_KEY_z:
        canvas_press_stopwatch(self, CAROM_STOPWATCH_ZERO);
        return TRUE;
    case GDK_KEY_m:
        if (!carom_editor_is_on(self->editor))
            touch_chosen(self);
        return TRUE;
    case GDK_KEY_t:
        return !carom_editor_is_on(self->editor) && canvas_throw_if_offered(self);
    case GDK_KEY_Left:
        return on_arrow(self, vec(-1, 0), modifiers);
    case GDK_KEY_Right:
        return on_arrow(self, vec(1, 0), modifiers);
    case GDK_KEY_Up:
        return on_arrow(self, vec(0, 1), modifiers);
    case GDK_KEY_Down:
        return on_arrow(self, vec(0, -1), modifiers);
    default:
        return FALSE;
    }
}

void canvas_add_keys(CaromCanvas *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
