#include "app/sidebar.h"

#include "app/rows.h"
#include "app/slider.h"
#include "app/switches.h"
#include "lab/relevance.h"

#include <glib/gi18n.h>

struct _CaromSidebar {
    GtkBox parent_instance;
    CaromSession *session;
    CaromSlider *sliders[CAROM_PARAMETERS];
    CaromSlider *count;
    GtkWidget *following_row, *rails_row;
    GtkWidget *edges[CAROM_AXES];
    GtkWidget *contact;
    gboolean showing; /* the widgets are being set, not used */
};

G_DEFINE_FINAL_TYPE(CaromSidebar, carom_sidebar, GTK_TYPE_BOX)

static const CaromMark gravity_marks[] = {
    {N_("None"), 0},     {N_("Moon"), 1.62},     {N_("Mars"), 3.71},
    {N_("Earth"), 9.81}, {N_("Jupiter"), 24.79}, {NULL, 0},
};

static CaromRun *run_of(const CaromSidebar *self)
{
    return carom_session_run(self->session);
}

static CaromParameterId parameter_behind(const CaromSidebar *self, CaromParameterId slider)
{
    return slider == CAROM_SPRING_CONSTANT ? carom_spring_slider_parameter(carom_run_scene(run_of(self)))
                                           : slider;
}

static void show_parameter(const CaromSidebar *self, CaromParameterId slider)
{
    const CaromScene *scene = carom_run_scene(run_of(self));
    const CaromModel *model = carom_run_state(run_of(self));
    CaromParameterId id = parameter_behind(self, slider);
    CaromParameter parameter = *carom_parameter(id);
    if (slider == CAROM_SPRING_CONSTANT)
        parameter.usual = scene->controls.spring_range;
    const CaromSecrets *secrets = &scene->secrets;
    gboolean follows_elasticity = id == CAROM_WALL_ELASTICITY && isnan(model->settings.wall_elasticity);
    if (secrets->hidden[id] || (follows_elasticity && secrets->hidden[CAROM_ELASTICITY]))
        carom_slider_show(self->sliders[slider], &parameter, NAN, _("Hidden by the lesson"));
    else
        carom_slider_show(self->sliders[slider], &parameter, carom_parameter_get(id, &model->settings),
                          secrets->locked[id] ? _("Locked by the lesson")
                                              : carom_why_parameter_is_idle(model, id));
}

static void show_count(const CaromSidebar *self)
{
    const CaromScene *scene = carom_run_scene(run_of(self));
    CaromRange range = {0, scene->controls.most_balls};
    CaromParameter count = {
        .explanation =
            scene->controls.adds == CAROM_ADDS_LINKS
                ? N_("The number of links in the chain")
                : N_("The number of balls; new ones appear in free space, and get smaller as the box fills"),
        .allowed = range,
        .usual = range,
        .taper = range.most > 50 ? 3 : 1,
    };
    carom_slider_show(self->count, &count, carom_run_state(run_of(self))->balls->len,
                      scene->secrets.count_locked ? _("Locked by the lesson")
                                                  : carom_why_count_is_idle(scene));
}

/* While presenting, a control that can do nothing is put away. */
static void put_away_idle(const CaromSidebar *self)
{
    const CaromScene *scene = carom_run_scene(run_of(self));
    gboolean keeps_all = !carom_session_is_presenting(self->session);
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++) {
        gboolean is_twin = id == CAROM_CONTACT_STIFFNESS && scene->controls.spring_sets_contact;
        gtk_widget_set_visible(GTK_WIDGET(self->sliders[id]),
                               !is_twin && (keeps_all || !carom_slider_is_idle(self->sliders[id])));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->count), keeps_all || !carom_slider_is_idle(self->count));
}

static void on_changed(CaromSidebar *self)
{
    const CaromScene *scene = carom_run_scene(run_of(self));
    const CaromSettings *settings = &carom_run_state(run_of(self))->settings;
    self->showing = TRUE;
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        show_parameter(self, id);
    show_count(self);
    put_away_idle(self);

    gboolean can_follow = FALSE;
    for (guint i = 0; i < scene->anchor_roles->len; i++)
        can_follow |= carom_scene_anchor_role(scene, i)->can_follow;
    gtk_widget_set_visible(self->following_row, can_follow);
    gtk_widget_set_visible(self->rails_row, scene->controls.rails_come_off);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->edges[axis]), settings->edges[axis]);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->contact), settings->contact);
    GtkWidget *choices[] = {self->edges[CAROM_X], self->edges[CAROM_Y], self->contact};
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
        g_object_set(gtk_widget_get_parent(choices[i]), "sensitive", !scene->secrets.box_locked, "visible",
                     !scene->secrets.box_locked || !carom_session_is_presenting(self->session), NULL);
    self->showing = FALSE;
}

static void on_parameter_chosen(CaromSidebar *self, double value, const CaromSlider *slider)
{
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        if (self->sliders[id] == slider)
            carom_run_set_parameter(run_of(self), parameter_behind(self, id), value);
    carom_session_changed(self->session);
}

static void on_count_chosen(CaromSidebar *self, double count)
{
    guint reached = carom_run_set_ball_count(run_of(self), (guint)count);
    if (reached < count) {
        g_autofree char *sentence = g_strdup_printf(
            ngettext("There is room for only %u ball", "There is room for only %u balls", reached), reached);
        carom_session_tell(self->session, sentence);
    }
    carom_session_changed(self->session);
}

static void on_choice(CaromSidebar *self, GParamSpec *spec, GtkWidget *drop_down)
{
    if (self->showing)
        return;
    guint choice = gtk_drop_down_get_selected(GTK_DROP_DOWN(drop_down));
    gboolean done =
        drop_down == self->contact
            ? carom_run_set_contact(run_of(self), (CaromContact)choice)
            : carom_run_set_edge(run_of(self), drop_down == self->edges[CAROM_X] ? CAROM_X : CAROM_Y,
                                 (CaromEdge)choice);
    if (!done)
        carom_session_tell(self->session, _("The balls would not fit; take some out first"));
    carom_session_changed(self->session);
}

static CaromSlider *add_slider(CaromSidebar *self, GtkBox *box, CaromSlider *slider, GCallback on_chosen)
{
    g_signal_connect_swapped(slider, "chosen", on_chosen, self);
    g_signal_connect_object(slider, "refused", G_CALLBACK(carom_session_tell), self->session,
                            G_CONNECT_SWAPPED);
    gtk_box_append(box, GTK_WIDGET(slider));
    return slider;
}

static void add_parameter(CaromSidebar *self, GtkBox *box, CaromParameterId id)
{
    CaromSlider *slider =
        carom_slider_new(_(carom_parameter(id)->label), id == CAROM_GRAVITY ? gravity_marks : NULL, FALSE);
    self->sliders[id] = add_slider(self, box, slider, G_CALLBACK(on_parameter_chosen));
}

static GtkWidget *add_choice(CaromSidebar *self, GtkBox *box, const char *const *choices, const char *name,
                             const char *tooltip)
{
    GtkWidget *drop_down = gtk_drop_down_new_from_strings(choices);
    gtk_widget_set_size_request(drop_down, 104, -1);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_choice), self);
    carom_rows_add(box, name, tooltip, drop_down);
    return drop_down;
}

static void add_more_physics(CaromSidebar *self)
{
    /* In the order of CaromEdge and CaromContact. */
    const char *const edges[] = {_("Walls"), _("Wrap"), _("Open"), NULL};
    const char *const contacts[] = {_("Hard"), _("Soft"), NULL};
    const char *edge_tooltip =
        _("Walls bounce a ball, wrapping edges bring it in at the other side, and open ones let it go");

    GtkBox *box = carom_rows_add_fold(GTK_BOX(self), _("More"), _("Walls, edges and the kind of contact"));
    add_parameter(self, box, CAROM_WALL_ELASTICITY);
    self->edges[CAROM_X] = add_choice(self, box, edges, _("Left and right"), edge_tooltip);
    self->edges[CAROM_Y] = add_choice(self, box, edges, _("Top and bottom"), edge_tooltip);
    self->contact = add_choice(self, box, contacts, _("Contact"),
                               _("Hard balls rebound in an instant; soft ones squash like springs"));
    add_parameter(self, box, CAROM_CONTACT_STIFFNESS);
    add_parameter(self, box, CAROM_QUADRATIC_DRAG);
}

GtkWidget *carom_sidebar_new(CaromSession *session)
{
    CaromSidebar *self = g_object_new(CAROM_TYPE_SIDEBAR, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkBox *box = GTK_BOX(self);
    self->session = g_object_ref(session);
    for (CaromParameterId id = CAROM_ELASTICITY; id <= CAROM_GRAVITY; id++)
        add_parameter(self, box, id);
    self->count =
        add_slider(self, box, carom_slider_new(_("Ball count"), NULL, TRUE), G_CALLBACK(on_count_chosen));
    self->following_row = carom_rows_add_switch(box, session, "following", _("Follow the pointer"),
                                                _("The spring’s free end goes wherever the pointer does"));
    self->rails_row = carom_rows_add_switch(box, session, "on-rails", _("Keep to the line"),
                                            _("Switch off to let the ball move in two dimensions"));
    add_more_physics(self);
    carom_switches_add(box, session);

    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    on_changed(self);
    return GTK_WIDGET(self);
}

static void carom_sidebar_finalize(GObject *object)
{
    g_object_unref(CAROM_SIDEBAR(object)->session);
    G_OBJECT_CLASS(carom_sidebar_parent_class)->finalize(object);
}

static void carom_sidebar_class_init(CaromSidebarClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_sidebar_finalize;
}

static void carom_sidebar_init(CaromSidebar *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "controls");
}
