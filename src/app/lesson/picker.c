#include "app/lesson/picker.h"

#include "app/rows.h"
#include "app/widgets.h"
#include "lab/analysis/names.h"
#include "lab/notebook/columns.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 40 }; /* of each kind */
enum { A_SETTING, AT_A_TIME, AT_IMPACT };

typedef struct {
    CaromSession *session;
    void (*picked)(gpointer data, const char *term);
    gpointer data;
    GtkDropDown *source, *thing, *what; /* unknowns have no source */
    GtkWidget *form, *time, *time_row;
    GArray *things;   /* CaromThing, as listed */
    GPtrArray *terms; /* likewise */
    gboolean is_listing;
} Picker;

static guint source_of(const Picker *self)
{
    return self->source ? gtk_drop_down_get_selected(self->source) : A_SETTING;
}

static gboolean offers(const Picker *self, const CaromScene *scene, CaromSetting setting)
{
    if (!carom_property_is_setting(setting.property) ||
        isnan(carom_setting_get(setting, scene, scene->model)))
        return FALSE;
    for (guint i = 0; !self->source && i < scene->secrets.unknowns->len; i++)
        if (carom_setting_equal(g_array_index(scene->secrets.unknowns, CaromSetting, i), setting))
            return FALSE;
    return self->source || carom_setting_can_be_unknown(setting);
}

/* Fills the terms, and returns their names. */
static GPtrArray *find_terms(const Picker *self, const CaromScene *scene, CaromThing thing)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(self->terms, 0);
    for (const CaromProperty *property = carom_kind(thing.kind)->properties;
         source_of(self) == A_SETTING && property->key; property++) {
        CaromSetting setting = {property, thing};
        if (!offers(self, scene, setting))
            continue;
        g_ptr_array_add(self->terms, carom_setting_path(setting));
        g_ptr_array_add(names,
                        carom_name_with_unit(carom_setting_label(setting), carom_setting_unit(setting)));
    }
    for (const CaromMeasure *measure = NULL;
         source_of(self) != A_SETTING && (measure = carom_kind_next_measure(thing.kind, measure));) {
        CaromProbe probe = {measure->quantity, thing.kind, thing.index};
        const CaromQuantity *quantity = carom_quantity(probe.quantity);
        if (!carom_until_can_watch(probe))
            continue;
        g_ptr_array_add(self->terms, carom_probe_key(probe));
        g_ptr_array_add(names, carom_name_with_unit(_(quantity->label), quantity->unit));
    }
    return names;
}

static void show_keeping_place(GtkDropDown *choice, const GPtrArray *names)
{
    GtkStringObject *item = gtk_drop_down_get_selected_item(choice);
    guint place = 0;
    if (item)
        g_ptr_array_find_with_equal_func((GPtrArray *)names, gtk_string_object_get_string(item), g_str_equal,
                                         &place);
    carom_choice_show(choice, names, place);
}

static void list_all(Picker *self)
{
    if (self->is_listing)
        return;
    self->is_listing = TRUE;
    const CaromScene *scene = carom_session_scene(self->session);
    g_autoptr(GPtrArray) owners = g_ptr_array_new_with_free_func(g_free);
    g_array_set_size(self->things, 0);
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        for (CaromThing thing = {kind}; thing.index < MIN(carom_model_count(scene->model, kind), MOST_LISTED);
             thing.index++) {
            g_ptr_array_unref(find_terms(self, scene, thing));
            if (self->terms->len == 0)
                continue;
            g_array_append_val(self->things, thing);
            g_ptr_array_add(owners, kind == CAROM_KIND_SCENE ? g_strdup(_("The whole scene"))
                                                             : carom_scene_name(scene, thing));
        }
    }
    show_keeping_place(self->thing, owners);
    guint chosen = gtk_drop_down_get_selected(self->thing);
    g_autoptr(GPtrArray) names = find_terms(
        self, scene,
        chosen < self->things->len ? g_array_index(self->things, CaromThing, chosen) : CAROM_WHOLE_SCENE);
    show_keeping_place(self->what, names);
    gtk_widget_set_visible(self->time_row, source_of(self) == AT_A_TIME);
    self->is_listing = FALSE;
}

static void pick(const Picker *self)
{
    guint chosen = gtk_drop_down_get_selected(self->what);
    double time = 0;
    g_autoptr(GError) error = NULL;
    if (chosen >= self->terms->len)
        return;
    if (source_of(self) == AT_A_TIME &&
        !carom_number_parse(gtk_editable_get_text(GTK_EDITABLE(self->time)),
                            (CaromNumberStyle){"s", carom_number_point()}, &time, &error)) {
        carom_session_tell(self->session, error->message);
        return;
    }
    const char *name = self->terms->pdata[chosen];
    g_autofree char *term = source_of(self) == AT_A_TIME
                                ? g_strdup_printf("{%s at %s}", name, carom_number_exact(time).text)
                            : source_of(self) == AT_IMPACT ? g_strdup_printf("{%s when impact}", name)
                                                           : g_strdup(name);
    carom_close_form(self->form);
    self->picked(self->data, term);
}

static void picker_free(gpointer data)
{
    Picker *self = data;
    g_array_unref(self->things);
    g_ptr_array_unref(self->terms);
    g_free(self);
}

static GtkDropDown *add_list(Picker *self, const char *name, const char *tooltip)
{
    GtkDropDown *list = carom_add_choice(self->form, name, tooltip);
    g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(list_all), self);
    return list;
}

static GtkWidget *form_new(Picker begun, gboolean has_readings)
{
    Picker *self = g_memdup2(&begun, sizeof begun);
    self->form = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "width-request", 240, NULL);
    self->things = g_array_new(FALSE, FALSE, sizeof(CaromThing));
    self->terms = g_ptr_array_new_with_free_func(g_free);
    self->is_listing = TRUE;
    carom_own(self->form, self, picker_free);
    if (has_readings) {
        self->source =
            add_list(self, _("Kind of number"), _("A setting, or a reading at some moment of the run"));
        gtk_string_list_splice(GTK_STRING_LIST(gtk_drop_down_get_model(self->source)), 0, 0,
                               (const char *[]){_("A setting"), _("A reading at a time"),
                                                _("A reading at the first impact"), NULL});
    }
    self->thing = add_list(self, _("Thing"), _("A part of the scene, or the whole of it"));
    self->what = add_list(self, _("Number"), _("Which of its numbers"));
    self->time = g_object_new(GTK_TYPE_ENTRY, "text", "1", "max-width-chars", 8, NULL);
    self->time_row =
        carom_rows_add(GTK_BOX(self->form), _("Time (s)"), _("The moment of the reading"), self->time);
    carom_on_click(carom_add_button(self->form, has_readings ? _("Insert") : _("Make It Unknown"),
                                    has_readings ? _("Put its name into the formula")
                                                 : _("Hide it, and give each student their own value")),
                   G_CALLBACK(pick), self);
    self->is_listing = FALSE;
    g_signal_connect_swapped(self->form, "map", G_CALLBACK(list_all), self);
    return self->form;
}

GtkWidget *carom_add_term_picker(GtkWidget *box, CaromSession *session,
                                 void (*picked)(gpointer data, const char *term), gpointer data)
{
    return carom_add_form_button(box, "list-add-symbolic", _("Insert a number of the scene"),
                                 _("Insert a setting or a reading"),
                                 form_new((Picker){session, picked, data}, TRUE));
}

GtkWidget *carom_add_unknown_picker(GtkWidget *box, CaromSession *session,
                                    void (*picked)(gpointer data, const char *term), gpointer data)
{
    return carom_add_form_button(box, NULL, _("Add an Unknown"),
                                 _("A hidden value that differs from student to student"),
                                 form_new((Picker){session, picked, data}, FALSE));
}
