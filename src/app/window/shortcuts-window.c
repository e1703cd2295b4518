/* GtkShortcutsWindow cannot be filled from a table before GTK 4.14, and is deprecated soon after. */
#include "app/window/shortcuts.h"

#include "app/widgets.h"
#include "app/window/keys.h"

#include <glib/gi18n.h>

enum { WIDTH = 900, HEIGHT = 660, COLUMN_GAP = 40 };

static char *name_of(const CaromKey *key)
{
    if (key->shown)
        return g_strdup(_(key->shown));
    g_autofree char *first = g_strndup(key->keys, strcspn(key->keys, " "));
    guint value = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(first, &value, &modifiers);
    return value == GDK_KEY_Return && !modifiers ? g_strdup(_("Enter"))
           : value == GDK_KEY_Return             ? g_strdup(_("Shift+Enter"))
                                                 : gtk_accelerator_get_label(value, modifiers);
}

static void add_key(GtkWidget *column, const CaromKey *key)
{
    GtkWidget *row = carom_add_row(column);
    g_autofree char *name = name_of(key);
    gtk_widget_set_hexpand(carom_add(row, carom_label_new(_(key->title), NULL)), TRUE);
    GtkWidget *cap = carom_add(row, gtk_label_new(name));
    gtk_widget_add_css_class(cap, "key");
    gtk_widget_set_valign(cap, GTK_ALIGN_CENTER);
    gtk_widget_set_direction(cap, GTK_TEXT_DIR_LTR);
}

/* The second column starts at the heading that is nearest to half way. */
static GtkWidget *list_new(void)
{
    gsize count = 0;
    const CaromKey *keys = carom_keys(&count);
    gsize split = 0;
    for (gsize i = 0; i < count; i++)
        if (!keys[i].keys && i + split < count)
            split = i;

    GtkWidget *list = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", COLUMN_GAP, NULL);
    gtk_widget_add_css_class(list, "keys");
    GtkWidget *column = NULL;
    for (gsize i = 0; i < count; i++) {
        if (i == 0 || i == split)
            column = carom_add(list, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
        if (keys[i].keys)
            add_key(column, &keys[i]);
        else
            carom_add(column, carom_label_new(_(keys[i].title), "heading"));
    }
    return list;
}

void carom_shortcuts_show(GtkWindow *parent)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    carom_add(content, adw_header_bar_new());
    GtkWidget *scroller = carom_add(
        content, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list_new(), "vexpand", TRUE,
                              "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL));
    carom_widget_describe(scroller, _("Keyboard Shortcuts"), NULL);
    GtkWindow *window = g_object_new(ADW_TYPE_WINDOW, "title", _("Keyboard Shortcuts"), "content", content,
                                     "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                                     "default-width", WIDTH, "default-height", HEIGHT, NULL);
    GtkEventController *escape = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(escape),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), escape);
    gtk_window_set_focus(window, scroller);
    gtk_window_present(window);
}
