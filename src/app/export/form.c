#include "app/export/form.h"

#include "app/widgets.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

#define LATEST_END 1e9 /* s */

/* Enough for a millisecond in a day's run. */
enum { FIELD_DIGITS = 9 };

typedef enum { FIELD_WIDTH, FIELD_HEIGHT, FIELD_FROM, FIELD_TO, FIELD_SPEED, FIELDS } Field;

static const struct {
    const char *label, *unit, *tooltip;
} fields[FIELDS] = {
    {N_("_Width"), N_("px"), N_("In pixels; an SVG or a PDF has 96 of them to the inch")},
    {N_("_Height"), N_("px"), N_("In pixels; leave it empty to fit what the figure shows")},
    {N_("F_rom"), N_("s"), N_("The time on the clock at which the animation starts")},
    {N_("_To"), N_("s"), N_("The time on the clock at which the animation ends")},
    {N_("Spee_d"), N_("×"), N_("How fast the animation plays: 1 is real time, and 0.1 is slow motion")},
};

static const struct {
    int width, height;
    const char *name;
} sizes[] = {{800, 0, N_("Small")},       {1600, 0, N_("Worksheet")}, {1600, 600, N_("Strip")},
             {1920, 1080, N_("Full HD")}, {3840, 2160, N_("4K")},     {7680, 4320, N_("8K")}};
enum { CUSTOM_SIZE = G_N_ELEMENTS(sizes) };

static const struct {
    const char *label, *tooltip;
} kinds[CAROM_FIGURE_KINDS] = {
    [CAROM_FIGURE_MOMENT] = {N_("This _moment"), N_("The stage at the time on the clock")},
    [CAROM_FIGURE_STROBE] = {N_("Str_obe"), N_("With each ball’s earlier places, at equal times")},
    [CAROM_FIGURE_IMPACT] = {N_("_Before and after"), N_("An impact, as two diagrams side by side")},
    [CAROM_FIGURE_FREE_BODY] = {N_("Free-bod_y diagram"),
                                N_("The chosen ball alone, with its forces and their sum")},
    [CAROM_FIGURE_PHOTO] = {N_("Whole w_indow"), N_("The window as you see it, with its controls")},
};

struct _CaromExportForm {
    GtkGrid parent_instance;
    int rows;
    GtkDropDown *format, *parts, *size;
    GtkCheckButton *kinds[CAROM_FIGURE_KINDS], *table, *beside, *close_up, *grey, *caption;
    GtkWidget *entries[FIELDS];
    CaromRange recorded;
    CaromFormatId last_format;
    gboolean is_sketch;
    guint parts_before_sketch;
    gboolean is_filling_in;
};

G_DEFINE_FINAL_TYPE(CaromExportForm, carom_export_form, GTK_TYPE_GRID)

static guint changed_signal;

static char *without_mnemonic(const char *label)
{
    char *name = NULL;
    pango_parse_markup(label, -1, '_', NULL, &name, NULL, NULL);
    return name;
}

static void fill_in(CaromExportForm *self, Field field, double value)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entries[field]),
                          field == FIELD_HEIGHT && value == 0 ? ""
                                                              : carom_number_plain(value, FIELD_DIGITS).text);
}

/* Keeps the first complaint of several. */
static gboolean read_field(CaromExportForm *self, Field field, CaromRange range, double *value,
                           char **complaint)
{
    GtkWidget *entry = self->entries[field];
    CaromNumberStyle style = {_(fields[field].unit), carom_number_point(), field <= FIELD_HEIGHT};
    g_autoptr(GError) error = NULL;
    const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
    double number = 0;
    if ((field == FIELD_HEIGHT && !*text) ||
        (carom_number_parse(text, style, &number, &error) && carom_range_holds(range, number))) {
        gtk_widget_remove_css_class(entry, "error");
        *value = number;
        return TRUE;
    }
    gtk_widget_add_css_class(entry, "error");
    g_autofree char *name = without_mnemonic(_(fields[field].label));
    g_autofree char *cause = error ? g_strdup(error->message) : carom_range_complain(range, number);
    if (!*complaint)
        *complaint = g_strdup_printf(_("%s: %s"), name, cause);
    return FALSE;
}

static void read_clip(CaromExportForm *self, CaromClip *clip, char **complaint)
{
    read_field(self, FIELD_FROM, self->recorded, &clip->span.least, complaint);
    read_field(self, FIELD_TO, (CaromRange){clip->span.least, LATEST_END}, &clip->span.most, complaint);
    read_field(self, FIELD_SPEED, CAROM_CLIP_SPEEDS, &clip->speed, complaint);
    g_autofree char *cause = *complaint ? NULL : carom_clip_complain(*clip);
    g_autofree char *name = without_mnemonic(_(fields[FIELD_TO].label));
    if (cause)
        *complaint = g_strdup_printf(_("%s: %s"), name, cause);
}

static CaromFigureKind chosen_kind(const CaromExportForm *self)
{
    CaromFigureKind kind = CAROM_FIGURE_KINDS - 1;
    while (kind > 0 && !gtk_check_button_get_active(self->kinds[kind]))
        kind--;
    return kind;
}

char *carom_export_form_read(CaromExportForm *self, CaromOrder *order)
{
    order->format = gtk_drop_down_get_selected(self->format);
    CaromFigure *figure = &order->figure;
    figure->parts = gtk_drop_down_get_selected(self->parts);
    figure->kind = chosen_kind(self);
    figure->table = gtk_check_button_get_active(self->table);
    figure->close_up = gtk_check_button_get_active(self->close_up) && order->format != CAROM_FORMAT_GIF;
    figure->grey = gtk_check_button_get_active(self->grey);
    figure->caption = gtk_check_button_get_active(self->caption);

    if (figure->kind == CAROM_FIGURE_PHOTO)
        return NULL;
    char *complaint = NULL;
    CaromRange pixels = {CAROM_LEAST_PIXELS, carom_format(order->format)->most_pixels};
    double side = 0;
    if (read_field(self, FIELD_WIDTH, pixels, &side, &complaint))
        figure->width = (int)side;
    if (read_field(self, FIELD_HEIGHT, pixels, &side, &complaint))
        figure->height = (int)side;
    if (order->format == CAROM_FORMAT_GIF)
        read_clip(self, &order->clip, &complaint);
    return complaint;
}

static CaromOrder present_order(CaromExportForm *self)
{
    CaromOrder order = {0};
    g_free(carom_export_form_read(self, &order));
    return order;
}

static void show_what_acts(CaromExportForm *self, const CaromOrder *order)
{
    CaromFigureKind kind = order->figure.kind;
    gboolean is_drawn = kind != CAROM_FIGURE_PHOTO;
    gboolean is_gif = order->format == CAROM_FORMAT_GIF;
    gboolean has_stage = is_drawn && order->figure.parts != CAROM_PARTS_GRAPHS;
    gtk_widget_set_visible(GTK_WIDGET(self->table), has_stage && kind == CAROM_FIGURE_IMPACT);
    gtk_widget_set_visible(GTK_WIDGET(self->close_up), has_stage && !carom_figure_is_sketch(kind) && !is_gif);
    gtk_widget_set_visible(GTK_WIDGET(self->beside), has_stage && !carom_figure_is_sketch(kind));
    gtk_widget_set_visible(GTK_WIDGET(self->parts), is_drawn);
    gtk_widget_set_visible(GTK_WIDGET(self->caption), is_drawn);
    gtk_widget_set_visible(GTK_WIDGET(self->size), is_drawn);
    for (Field field = 0; field < FIELDS; field++)
        gtk_widget_set_visible(self->entries[field], is_drawn && (field < FIELD_FROM || is_gif));
}

static void on_changed(CaromExportForm *self)
{
    if (self->is_filling_in)
        return;
    CaromOrder order = present_order(self);
    show_what_acts(self, &order);
    guint size = 0;
    while (size < CUSTOM_SIZE &&
           (sizes[size].width != order.figure.width || sizes[size].height != order.figure.height))
        size++;
    self->is_filling_in = TRUE;
    gtk_drop_down_set_selected(self->size, size);
    self->is_filling_in = FALSE;
    g_signal_emit(self, changed_signal, 0);
}

static void set_size(CaromExportForm *self, int width, int height)
{
    self->is_filling_in = TRUE;
    fill_in(self, FIELD_WIDTH, width);
    fill_in(self, FIELD_HEIGHT, height);
    self->is_filling_in = FALSE;
    on_changed(self);
}

static void on_size_chosen(CaromExportForm *self)
{
    guint size = gtk_drop_down_get_selected(self->size);
    if (size < CUSTOM_SIZE && !self->is_filling_in)
        set_size(self, sizes[size].width, sizes[size].height);
}

/* A size that the user has left alone follows the format. */
static void on_format_chosen(CaromExportForm *self)
{
    CaromOrder order = present_order(self);
    const CaromFormat *before = carom_format(self->last_format);
    self->last_format = order.format;
    if (order.figure.width == before->width && order.figure.height == 0)
        set_size(self, carom_format(order.format)->width, 0);
    else
        on_changed(self);
}

static void on_kind_toggled(CaromExportForm *self, GtkCheckButton *button)
{
    if (!gtk_check_button_get_active(button) || self->is_sketch == carom_figure_is_sketch(chosen_kind(self)))
        return;
    guint parts = gtk_drop_down_get_selected(self->parts);
    self->is_sketch = !self->is_sketch;
    gtk_drop_down_set_selected(self->parts, self->is_sketch ? CAROM_PARTS_STAGE : self->parts_before_sketch);
    self->parts_before_sketch = parts;
}

static void add_label(CaromExportForm *self, GtkWidget *label, int column, GtkWidget *control)
{
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    g_object_bind_property(control, "visible", label, "visible", G_BINDING_DEFAULT);
    gtk_grid_attach(GTK_GRID(self), label, column, self->rows, 1, 1);
}

static void add_row(CaromExportForm *self, const char *text, GtkWidget *control, int columns,
                    const char *tooltip)
{
    GtkWidget *label = gtk_label_new_with_mnemonic(text);
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), control);
    add_label(self, label, 0, control);
    carom_widget_describe(control, gtk_label_get_text(GTK_LABEL(label)), tooltip);
    gtk_widget_set_hexpand(control, TRUE);
    gtk_grid_attach(GTK_GRID(self), control, 1, self->rows++, columns, 1);
}

static GtkDropDown *add_choice(CaromExportForm *self, const char *label, const char *const *names,
                               guint chosen, const char *tooltip)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings(names);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), chosen);
    add_row(self, label, choice, 2, tooltip);
    return GTK_DROP_DOWN(choice);
}

static void add_field(CaromExportForm *self, Field field, double value)
{
    GtkWidget *entry = self->entries[field] = gtk_entry_new();
    gtk_editable_set_width_chars(GTK_EDITABLE(entry), 8);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(entry), 12);
    gtk_entry_set_activates_default(GTK_ENTRY(entry), TRUE);
    fill_in(self, field, value);
    add_label(self, gtk_label_new(_(fields[field].unit)), 2, entry);
    add_row(self, _(fields[field].label), entry, 1, _(fields[field].tooltip));
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_changed), self);
}

static GtkCheckButton *add_switch(CaromExportForm *self, const char *label, gboolean active,
                                  const char *tooltip)
{
    g_autofree char *name = without_mnemonic(label);
    GtkWidget *button = gtk_check_button_new_with_mnemonic(label);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(button), active);
    carom_widget_describe(button, name, tooltip);
    gtk_grid_attach(GTK_GRID(self), button, 0, self->rows++, 3, 1);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_changed), self);
    return GTK_CHECK_BUTTON(button);
}

CaromExportForm *carom_export_form_new(const CaromOrder *order, CaromRange recorded)
{
    const char *format_names[CAROM_FORMATS + 1] = {NULL};
    for (CaromFormatId id = 0; id < CAROM_FORMATS; id++)
        format_names[id] = _(carom_format(id)->label);
    const char *size_names[CUSTOM_SIZE + 2] = {[CUSTOM_SIZE] = _("Custom")};
    for (guint i = 0; i < CUSTOM_SIZE; i++)
        size_names[i] = _(sizes[i].name);
    const char *const part_names[] = {[CAROM_PARTS_BOTH] = _("Stage and graphs"),
                                      [CAROM_PARTS_STAGE] = _("Stage"),
                                      [CAROM_PARTS_GRAPHS] = _("Graphs"),
                                      NULL};

    CaromExportForm *self =
        g_object_new(CAROM_TYPE_EXPORT_FORM, "row-spacing", 3, "column-spacing", 10, "hexpand", FALSE, NULL);
    const CaromFigure *figure = &order->figure;
    self->recorded = recorded;
    self->last_format = order->format;
    self->is_sketch = carom_figure_is_sketch(figure->kind);
    self->parts_before_sketch = figure->parts;
    self->is_filling_in = TRUE;
    for (CaromFigureKind kind = 0; kind < CAROM_FIGURE_KINDS; kind++) {
        self->kinds[kind] =
            add_switch(self, _(kinds[kind].label), kind == figure->kind, _(kinds[kind].tooltip));
        gtk_check_button_set_group(self->kinds[kind], kind > 0 ? self->kinds[0] : NULL);
    }
    gtk_widget_set_margin_bottom(GTK_WIDGET(self->kinds[CAROM_FIGURE_KINDS - 1]), 6);
    self->parts = add_choice(self, _("Show"), part_names, figure->parts, _("What the figure has in it"));
    self->table =
        add_switch(self, _("Tabl_e"), figure->table, _("Each ball’s mass, velocity, momentum and energy"));
    self->beside = add_switch(self, _("With the free-body diagram"), FALSE,
                              _("Stand the chosen ball’s diagram beside the scene"));
    self->close_up = add_switch(self, _("Close-_up"), figure->close_up || order->format == CAROM_FORMAT_GIF,
                                _("Close in on what there is to see"));
    self->grey = add_switch(self, _("_Grey, for photocopying"), figure->grey,
                            _("Tell balls and curves apart by patterns, dashes and names, with no colour"));
    self->caption = add_switch(self, _("C_aption with the settings"), figure->caption,
                               _("Write the scene’s title and its settings under the figure"));
    self->format = add_choice(self, _("_Format"), format_names, order->format,
                              _("PNG suits any program; SVG and PDF stay sharp at any size; a GIF moves"));
    self->size = add_choice(self, _("Si_ze"), size_names, CUSTOM_SIZE, _("A usual width and height"));
    const double values[FIELDS] = {figure->width, figure->height, order->clip.span.least,
                                   order->clip.span.most, order->clip.speed};
    for (Field field = 0; field < FIELDS; field++)
        add_field(self, field, values[field]);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entries[FIELD_HEIGHT]), _("To fit"));
    self->is_filling_in = FALSE;
    on_changed(self);

    for (CaromFigureKind kind = 0; kind < CAROM_FIGURE_KINDS; kind++)
        g_signal_connect_swapped(self->kinds[kind], "toggled", G_CALLBACK(on_kind_toggled), self);
    g_signal_connect_swapped(self->parts, "notify::selected", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(self->format, "notify::selected", G_CALLBACK(on_format_chosen), self);
    g_signal_connect_swapped(self->size, "notify::selected", G_CALLBACK(on_size_chosen), self);
    return self;
}

GtkWidget *carom_export_form_diagram_switch(const CaromExportForm *self)
{
    return GTK_WIDGET(self->beside);
}

static void carom_export_form_class_init(CaromExportFormClass *class)
{
    changed_signal = g_signal_new("changed", CAROM_TYPE_EXPORT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void carom_export_form_init(CaromExportForm *self)
{
}
