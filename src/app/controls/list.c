#include "app/controls/list.h"

#include "app/controls/slider.h"
#include "app/rows.h"
#include "app/widgets.h"
#include "scene/population.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

struct _CaromSettingList {
    GtkBox parent_instance;
    CaromSession *session;
    gboolean in_full;
    GPtrArray *rows;
    gboolean is_showing; /* the widgets are being set, not used */
};

typedef struct {
    CaromSettingList *list;
    CaromSetting setting;
    GtkWidget *box, *control, *pin;
} Row;

G_DEFINE_FINAL_TYPE(CaromSettingList, carom_setting_list, GTK_TYPE_BOX)

static const CaromMark gravity_marks[] = {
    {N_("Moon"), 1.62}, {N_("Mars"), 3.71}, {N_("Earth"), 9.81}, {N_("Jupiter"), 24.79}, {NULL, 0},
};

static void tell_of_count(CaromSession *session, double wanted)
{
    guint reached = carom_run_sliders(carom_session_run(session)).ball_count;
    const CaromScene *scene = carom_session_scene(session);
    if (reached < wanted && scene->controls.adds == CAROM_ADDS_LINKS && !carom_scene_link_pattern(scene)) {
        carom_session_tell(session, _("A new link would give away what the lesson hides"));
    } else if (reached < wanted) {
        g_autofree char *sentence = g_strdup_printf(
            ngettext("There is room for only %u ball", "There is room for only %u balls", reached), reached);
        carom_session_tell(session, sentence);
    }
}

static void set(const Row *row, double value)
{
    CaromSession *session = row->list->session;
    CaromSetting setting = row->setting;
    GError *error = NULL;
    if (row->list->is_showing)
        return;
    gboolean done = carom_document_set(carom_session_document(session), setting, value, &error);
    if (carom_session_report(session, done, &error) && setting.property == carom_ball_count_property())
        tell_of_count(session, value);
}

static void on_choice(const Row *row)
{
    set(row, gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control)));
}

static void on_pin(const Row *row)
{
    CaromSession *session = row->list->session;
    gboolean is_pinned = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(row->pin));
    GError *error = NULL;
    if (!row->list->is_showing)
        carom_session_report(
            session, carom_document_pin(carom_session_document(session), row->setting, is_pinned, &error),
            &error);
}

static void add_slider(Row *row)
{
    const CaromProperty *property = row->setting.property;
    row->control = carom_add(row->box, GTK_WIDGET(carom_slider_new(
                                           property->unit ? _(property->unit) : NULL,
                                           property == carom_parameter(CAROM_GRAVITY) ? gravity_marks : NULL,
                                           property->type == CAROM_TYPE_WHOLE)));
    carom_connect_while(row->box, row->control, "chosen", G_CALLBACK(set), row);
    g_signal_connect_object(row->control, "refused", G_CALLBACK(carom_session_tell), row->list->session,
                            G_CONNECT_SWAPPED);
}

static void add_choice(Row *row)
{
    const CaromProperty *property = row->setting.property;
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const CaromChoice *choice = property->choices; choice->label; choice++)
        gtk_string_list_append(labels, _(choice->label));
    row->control = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    carom_rows_add(GTK_BOX(row->box), _(property->label), _(property->explanation), row->control);
    carom_connect_while(row->box, row->control, "notify::selected", G_CALLBACK(on_choice), row);
}

static Row *row_new(CaromSettingList *self, CaromSetting setting)
{
    Row *row = g_new(Row, 1);
    *row = (Row){self, setting, carom_add(GTK_WIDGET(self), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2))};
    carom_own(row->box, row, g_free);
    if (carom_property_is_number(setting.property))
        add_slider(row);
    else
        add_choice(row);
    gtk_widget_set_hexpand(gtk_widget_get_first_child(row->box), TRUE);
    row->pin = carom_add_toggle(row->box, "carom-pin-symbolic", "", "");
    gtk_widget_set_valign(row->pin, GTK_ALIGN_START);
    gtk_widget_add_css_class(row->pin, "pin");
    carom_connect_while(row->box, row->pin, "toggled", G_CALLBACK(on_pin), row);
    return row;
}

static void show_row(const Row *row, const GArray *pinned)
{
    const CaromRun *run = carom_session_run(row->list->session);
    CaromSliderFacts facts = carom_run_slider(run, row->setting);
    g_autofree char *name = carom_slider_name(carom_run_scene(run), row->setting, row->list->in_full);
    if (CAROM_IS_SLIDER(row->control)) {
        carom_slider_show(CAROM_SLIDER(row->control), name, &facts);
    } else {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(row->control), (guint)facts.value);
        gtk_widget_set_sensitive(row->control, !facts.why_idle);
    }
    gtk_widget_set_visible(row->pin, pinned != NULL);
    if (!pinned)
        return;
    g_autofree char *pinning = g_strdup_printf(_("Pin: %s"), name);
    carom_widget_describe(row->pin, pinning, _("Keep this slider beside the stage"));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(row->pin), carom_sliders_hold(pinned, row->setting));
}

static gboolean is_row_of(gconstpointer row, gconstpointer setting)
{
    return carom_setting_equal(((const Row *)row)->setting, *(const CaromSetting *)setting);
}

void carom_setting_list_show(CaromSettingList *self, const GArray *settings, gboolean has_pins)
{
    const CaromScene *scene = carom_session_scene(self->session);
    g_autoptr(GArray) pinned =
        has_pins && carom_scene_layer(scene) != CAROM_LAYER_STUDENT ? carom_scene_own_sliders(scene) : NULL;
    g_autoptr(GPtrArray) old = g_steal_pointer(&self->rows);
    self->rows = g_ptr_array_new();
    self->is_showing = TRUE;
    GtkWidget *last = NULL;
    for (guint i = 0; i < settings->len; i++) {
        const CaromSetting *setting = &g_array_index(settings, CaromSetting, i);
        guint index = 0;
        Row *row = g_ptr_array_find_with_equal_func(old, setting, is_row_of, &index)
                       ? g_ptr_array_steal_index(old, index)
                       : row_new(self, *setting);
        g_ptr_array_add(self->rows, row);
        if (gtk_widget_get_prev_sibling(row->box) != last)
            gtk_box_reorder_child_after(GTK_BOX(self), row->box, last);
        last = row->box;
        show_row(row, pinned);
    }
    for (guint i = 0; i < old->len; i++)
        gtk_box_remove(GTK_BOX(self), ((Row *)old->pdata[i])->box);
    self->is_showing = FALSE;
}

CaromSettingList *carom_setting_list_new(CaromSession *session, gboolean in_full)
{
    CaromSettingList *self =
        g_object_new(CAROM_TYPE_SETTING_LIST, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->session = session;
    self->in_full = in_full;
    return self;
}

static void carom_setting_list_finalize(GObject *object)
{
    g_ptr_array_unref(CAROM_SETTING_LIST(object)->rows);
    G_OBJECT_CLASS(carom_setting_list_parent_class)->finalize(object);
}

static gboolean carom_setting_list_grab_focus(GtkWidget *widget)
{
    const GPtrArray *rows = CAROM_SETTING_LIST(widget)->rows;
    for (guint i = 0; i < rows->len; i++)
        if (gtk_widget_grab_focus(((const Row *)rows->pdata[i])->control))
            return TRUE;
    return FALSE;
}

static void carom_setting_list_class_init(CaromSettingListClass *class)
{
    GTK_WIDGET_CLASS(class)->grab_focus = carom_setting_list_grab_focus;
    G_OBJECT_CLASS(class)->finalize = carom_setting_list_finalize;
}

static void carom_setting_list_init(CaromSettingList *self)
{
    self->rows = g_ptr_array_new();
}
