#include "app/gallery/gallery.h"

#include "app/files/recent.h"
#include "app/gallery/tiles.h"
#include "app/library.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum { MOST_RECENT = 6, MOST_COLUMNS = 6, GAP = 6 };

typedef struct {
    GtkWidget *cell;
    char *words; /* that a search looks through */
} Entry;

typedef struct {
    GtkWidget *box, *tiles, *chip;
    GArray *entries;
} Section;

struct _CaromGallery {
    GtkBox parent_instance;
    GtkWidget *search, *chips, *all, *scroller, *page, *nothing;
    GArray *sections; /* the first is for recent files */
};

G_DEFINE_FINAL_TYPE(CaromGallery, carom_gallery, GTK_TYPE_BOX)

static Section *section_at(const CaromGallery *self, guint index)
{
    return &g_array_index(self->sections, Section, index);
}

static gboolean is_on(GtkWidget *chip)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(chip));
}

/* A search goes through every topic. Returns the first tile that is left, or NULL. */
static GtkWidget *filter(const CaromGallery *self)
{
    const char *sought = gtk_editable_get_text(GTK_EDITABLE(self->search));
    GtkWidget *first = NULL;
    for (guint i = 0; i < self->sections->len; i++) {
        const Section *section = section_at(self, i);
        gboolean is_chosen = *sought || is_on(self->all) || is_on(section->chip);
        gboolean has_any = FALSE;
        for (guint k = 0; k < section->entries->len; k++) {
            const Entry *entry = &g_array_index(section->entries, Entry, k);
            gboolean is_found = is_chosen && g_str_match_string(sought, entry->words, TRUE);
            gtk_widget_set_visible(entry->cell, is_found);
            has_any |= is_found;
            first = first || !is_found ? first : gtk_widget_get_first_child(entry->cell);
        }
        gtk_widget_set_visible(section->box, has_any);
    }
    gtk_widget_set_visible(self->nothing, !first);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
    return first;
}

static void on_filter(const CaromGallery *self)
{
    filter(self);
}

static void open_first(const CaromGallery *self)
{
    GtkWidget *tile = filter(self);
    if (tile && *gtk_editable_get_text(GTK_EDITABLE(self->search)))
        g_signal_emit_by_name(tile, "clicked");
}

static void go_back(GtkWidget *self)
{
    gtk_widget_activate_action(self, "win.scenes", NULL);
}

static GtkWidget *add_chip(CaromGallery *self, const char *name)
{
    GtkWidget *chip = gtk_toggle_button_new_with_label(name);
    carom_widget_describe(chip, name, _("Show this topic"));
    gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(chip), GTK_TOGGLE_BUTTON(self->all));
    g_signal_connect_swapped(chip, "clicked", G_CALLBACK(on_filter), self);
    return carom_add(self->chips, chip);
}

static void clear_entry(gpointer entry)
{
    g_free(((Entry *)entry)->words);
}

static void clear_section(gpointer section)
{
    g_array_unref(((Section *)section)->entries);
}

static void add_section(CaromGallery *self, const char *name)
{
    Section section = {carom_add(self->page, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)),
                       .entries = g_array_new(FALSE, FALSE, sizeof(Entry))};
    g_array_set_clear_func(section.entries, clear_entry);
    carom_add_title(section.box, name, "topic");
    section.tiles = carom_add(
        section.box, g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                                  TRUE, "max-children-per-line", MOST_COLUMNS, "column-spacing", GAP,
                                  "row-spacing", GAP, "halign", GTK_ALIGN_START, NULL));
    section.chip = add_chip(self, name);
    g_array_append_val(self->sections, section);
}

/* Takes the words. */
static void add_tile(const Section *section, GtkWidget *tile, char *words)
{
    gtk_flow_box_append(GTK_FLOW_BOX(section->tiles), tile);
    Entry entry = {gtk_widget_get_parent(tile), words};
    gtk_widget_set_focusable(entry.cell, FALSE);
    g_array_append_val(section->entries, entry);
}

static void add_shipped(CaromGallery *self)
{
    g_auto(GStrv) lines = carom_library_index();
    const char *topic = NULL;
    for (char **line = lines; *line; line++) {
        if (carom_library_topic(*line)) {
            topic = carom_library_topic(*line);
            add_section(self, topic);
            continue;
        }
        g_autoptr(GError) error = NULL;
        CaromScene *scene = carom_library_load(*line, &error);
        g_assert_no_error(error);
        g_autofree char *badge = carom_tile_badge(scene);
        /* An English name finds its scene in any language. */
        char *words = g_strjoin(" ", *line, topic, badge, scene->title, scene->description,
                                scene->lesson ? scene->lesson->question : NULL, NULL);
        add_tile(section_at(self, self->sections->len - 1), carom_scene_tile_new(scene, *line), words);
    }
}

void carom_gallery_begin(CaromGallery *self)
{
    const Section *recent = section_at(self, 0);
    for (guint i = 0; i < recent->entries->len; i++)
        gtk_flow_box_remove(GTK_FLOW_BOX(recent->tiles), g_array_index(recent->entries, Entry, i).cell);
    g_array_set_size(recent->entries, 0);
    g_autoptr(GPtrArray) files = carom_recent_list(MOST_RECENT);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = g_file_get_basename(files->pdata[i]);
        add_tile(recent, carom_file_tile_new(files->pdata[i]), g_filename_display_name(name));
    }
    gtk_widget_set_visible(recent->chip, files->len > 0);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->all), TRUE);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    filter(self);
    gtk_widget_grab_focus(self->search);
}

static void add_header(CaromGallery *self)
{
    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search scenes and lessons"),
                                "max-width-chars", 34, NULL);
    carom_widget_describe(self->search, _("Search"),
                          _("Type part of a title, a topic or a question; Enter opens the first"));
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(self->search), GTK_WIDGET(self));
    g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(on_filter), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(open_first), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(go_back), self);
    GtkWidget *header =
        carom_add(GTK_WIDGET(self), g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", self->search, NULL));
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    adw_header_bar_pack_start(ADW_HEADER_BAR(header), row);
    carom_wire(
        carom_add_icon_button(row, "go-previous-symbolic", _("Back"), _("Back to the open scene (Esc)")),
        "win.scenes");
    row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    adw_header_bar_pack_end(ADW_HEADER_BAR(header), row);
    carom_wire(carom_add_button(row, _("New…"), _("Build a scene of your own (Ctrl+N)")), "win.new");
    carom_wire(carom_add_button(row, _("Open…"), _("Open a file (Ctrl+O)")), "win.open");
}

GtkWidget *carom_gallery_new(void)
{
    return g_object_new(CAROM_TYPE_GALLERY, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}

static void carom_gallery_finalize(GObject *object)
{
    g_array_unref(CAROM_GALLERY(object)->sections);
    G_OBJECT_CLASS(carom_gallery_parent_class)->finalize(object);
}

static void carom_gallery_class_init(CaromGalleryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_gallery_finalize;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "win.scenes", NULL);
}

static void carom_gallery_init(CaromGallery *self)
{
    GtkWidget *box = GTK_WIDGET(self);
    gtk_widget_add_css_class(box, "gallery");
    self->sections = g_array_new(FALSE, FALSE, sizeof(Section));
    g_array_set_clear_func(self->sections, clear_section);
    add_header(self);
    self->chips = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    gtk_widget_add_css_class(self->chips, "chips");
    carom_add(box, carom_strip_new(self->chips));
    self->all = add_chip(self, C_("topics", "All"));
    self->page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(self->page, "shelves");
    self->scroller = carom_add(box, carom_scroller_new(self->page));
    gtk_widget_set_vexpand(self->scroller, TRUE);
    self->nothing = carom_add(self->page, carom_label_new(_("No scene has those words."), "topic"));
    add_section(self, _("Your files"));
    add_shipped(self);
}
