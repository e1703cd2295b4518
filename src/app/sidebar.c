#include "app/sidebar.h"

#include "app/slider.h"
#include "app/widgets.h"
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
    carom_slider_show(self->sliders[slider], &parameter, carom_parameter_get(id, &model->settings),
                      carom_why_parameter_is_idle(model, id));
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
                      carom_why_count_is_idle(scene));
}

static void on_changed(CaromSidebar *self)
{
    const CaromScene *scene = carom_run_scene(run_of(self));
    const CaromSettings *settings = &carom_run_state(run_of(self))->settings;
    self->showing = TRUE;
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        show_parameter(self, id);
    show_count(self);
    gtk_widget_set_visible(GTK_WIDGET(self->sliders[CAROM_CONTACT_STIFFNESS]),
                           !scene->controls.spring_sets_contact);

    gboolean can_follow = FALSE;
    for (guint i = 0; i < scene->anchor_roles->len; i++)
        can_follow |= carom_scene_anchor_role(scene, i)->can_follow;
    gtk_widget_set_visible(self->following_row, can_follow);
    gtk_widget_set_visible(self->rails_row, scene->controls.rails_come_off);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->edges[axis]), settings->edges[axis]);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->contact), settings->contact);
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

static GtkWidget *add_row(GtkBox *box, const char *name, const char *tooltip, GtkWidget *control)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *label = carom_label_new(name, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    carom_widget_describe(control, name, tooltip);
    gtk_widget_add_css_class(row, "option");
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), control);
    gtk_box_append(box, row);
    return row;
}

static GtkWidget *add_switch(CaromSidebar *self, GtkBox *box, const char *property, const char *name,
                             const char *tooltip)
{
    GtkWidget *toggle = gtk_switch_new();
    g_object_bind_property(self->session, property, toggle, "active",
                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
    return add_row(box, name, tooltip, toggle);
}

static GtkWidget *add_choice(CaromSidebar *self, GtkBox *box, const char *const *choices, const char *name,
                             const char *tooltip)
{
    GtkWidget *drop_down = gtk_drop_down_new_from_strings(choices);
    gtk_widget_set_size_request(drop_down, 104, -1);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_choice), self);
    add_row(box, name, tooltip, drop_down);
    return drop_down;
}

/* Scrolls a fold that has just opened into view, once it has its size. */
static gboolean reveal_fold(GtkWidget *expander, GdkFrameClock *clock, gpointer data)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(expander, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t bounds;
    if (!gtk_expander_get_expanded(GTK_EXPANDER(expander)) ||
        !gtk_widget_compute_bounds(expander, gtk_widget_get_parent(expander), &bounds))
        return G_SOURCE_REMOVE;
    if (bounds.size.height <= (float)gtk_widget_get_height(gtk_expander_get_child(GTK_EXPANDER(expander))) ||
        gtk_widget_get_height(gtk_expander_get_child(GTK_EXPANDER(expander))) == 0)
        return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)),
                              bounds.origin.y, bounds.origin.y + bounds.size.height + 24);
    return G_SOURCE_REMOVE;
}

static void on_expanded(GtkWidget *expander)
{
    gtk_widget_add_tick_callback(expander, reveal_fold, NULL, NULL);
}

static GtkBox *add_fold(CaromSidebar *self, const char *name, const char *tooltip)
{
    GtkWidget *expander = gtk_expander_new(name);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_expander_set_child(GTK_EXPANDER(expander), box);
    gtk_accessible_update_property(GTK_ACCESSIBLE(expander), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_tooltip_text(gtk_expander_get_label_widget(GTK_EXPANDER(expander)), tooltip);
    g_signal_connect(expander, "notify::expanded", G_CALLBACK(on_expanded), NULL);
    gtk_box_append(GTK_BOX(self), expander);
    return GTK_BOX(box);
}

static void add_more_physics(CaromSidebar *self)
{
    /* In the order of CaromEdge and CaromContact. */
    const char *const edges[] = {_("Walls"), _("Wrap"), _("Open"), NULL};
    const char *const contacts[] = {_("Hard"), _("Soft"), NULL};
    const char *edge_tooltip =
        _("Walls bounce a ball, wrapping edges bring it in at the other side, and open ones let it go");

    GtkBox *box = add_fold(self, _("More"), _("Walls, edges and the kind of contact"));
    add_parameter(self, box, CAROM_WALL_ELASTICITY);
    self->edges[CAROM_X] = add_choice(self, box, edges, _("Left and right"), edge_tooltip);
    self->edges[CAROM_Y] = add_choice(self, box, edges, _("Top and bottom"), edge_tooltip);
    self->contact = add_choice(self, box, contacts, _("Contact"),
                               _("Hard balls rebound in an instant; soft ones squash like springs"));
    add_parameter(self, box, CAROM_CONTACT_STIFFNESS);
    add_parameter(self, box, CAROM_QUADRATIC_DRAG);
}

static void add_overlays(CaromSidebar *self)
{
    GtkBox *box = add_fold(self, _("Show"), _("Arrows, trails and the graph"));
    add_switch(self, box, "arrows", _("Velocity arrows"),
               _("An arrow on each ball, to the scale under the stage"));
    add_switch(self, box, "trails", _("Trails"), _("Where each ball has just been"));
    add_switch(self, box, "graph", _("Energy graph"), _("Each form of energy against time"));
    add_switch(self, box, "graph-floats", _("Graph over the stage"),
               _("Float the graph as a card, and give the stage the room"));
    add_switch(self, box, "show-error", _("Work and numerical error"),
               _("Under the graph: the heat from each cause, the energy put in from outside, and the "
                 "simulation’s own error"));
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
    self->following_row = add_switch(self, box, "following", _("Follow the pointer"),
                                     _("The spring’s free end goes wherever the pointer does"));
    self->rails_row = add_switch(self, box, "on-rails", _("Keep to the line"),
                                 _("Switch off to let the ball move in two dimensions"));
    add_more_physics(self);
    add_overlays(self);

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
