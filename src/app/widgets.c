#include "app/widgets.h"

#include <math.h>

static void set_accessible_name(GtkWidget *widget, const char *name, const char *tooltip)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tooltip ? tooltip : "", -1);
    /* Newer versions of GTK would name a drop-down after its chosen item. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

void carom_widget_describe(GtkWidget *widget, const char *name, const char *tooltip)
{
    set_accessible_name(widget, name, tooltip);
    /* A drop-down hands the focus to a button inside it, whose name is the one that a screen reader speaks.
     */
    if (GTK_IS_DROP_DOWN(widget) || GTK_IS_MENU_BUTTON(widget))
        set_accessible_name(gtk_widget_get_first_child(widget), name, tooltip);
    gtk_widget_set_tooltip_text(widget, tooltip);
}

GtkWidget *carom_label_new(const char *text, const char *style)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_label_set_wrap(GTK_LABEL(label), TRUE);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

const CaromTheme *carom_screen_theme(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    if (adw_style_manager_get_high_contrast(style))
        return adw_style_manager_get_dark(style) ? carom_theme_stark_dark() : carom_theme_stark_light();
    return adw_style_manager_get_dark(style) ? carom_theme_dark() : carom_theme_light();
}

void carom_widget_follow_theme(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(gtk_widget_queue_draw),
                            widget, G_CONNECT_SWAPPED);
}

double carom_widget_type_scale(GtkWidget *widget)
{
    /* GTK gives the size in pixels. */
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    double size = pango_units_to_double(pango_font_description_get_size(font));
    return MAX(round(20 * size / CAROM_USUAL_TYPE_SIZE) / 20, 1);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the widgets are.
void carom_widget_keep_left_to_right(GtkWidget *widget)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        carom_widget_keep_left_to_right(child);
}

gboolean carom_animations_are_on(void)
{
    gboolean are_on = TRUE;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &are_on, NULL);
    return are_on;
}

GtkWidget *carom_add(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

GtkWidget *carom_add_row(GtkWidget *box)
{
    return carom_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
}

GtkWidget *carom_add_title(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = carom_label_new(text, style);
    g_object_set(label, "wrap", FALSE, "single-line-mode", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                 "hexpand", TRUE, NULL);
    return carom_add(box, label);
}

GtkWidget *carom_add_button(GtkWidget *box, const char *label, const char *tooltip)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    carom_widget_describe(button, label, tooltip);
    return carom_add(box, button);
}

GtkWidget *carom_add_icon_button(GtkWidget *box, const char *icon, const char *name, const char *tooltip)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_add_css_class(button, "flat");
    carom_widget_describe(button, name, tooltip);
    return carom_add(box, button);
}

static void set_up_chosen_name(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "single-line-mode", TRUE, "ellipsize",
                                         PANGO_ELLIPSIZE_END, "max-width-chars", 36, NULL));
}

static void bind_chosen_name(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkDropDown *carom_add_choice(GtkWidget *box, const char *name, const char *tooltip)
{
    GtkDropDown *choice =
        GTK_DROP_DOWN(carom_add(box, gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL)));
    carom_widget_describe(GTK_WIDGET(choice), name, tooltip);
    gtk_widget_set_hexpand(GTK_WIDGET(choice), TRUE);
    /* A long name must not widen the button. The list keeps the usual rows. */
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_chosen_name), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_chosen_name), NULL);
    gtk_drop_down_set_list_factory(choice, gtk_drop_down_get_factory(choice));
    gtk_drop_down_set_factory(choice, factory);
    return choice;
}

/* A key's click comes a quarter of a second late, and by then what the button stood for may be gone. */
static void drop_if_hidden(GtkWidget *button)
{
    if (!gtk_widget_get_mapped(button))
        g_signal_stop_emission_by_name(button, "clicked");
}

void carom_on_click(GtkWidget *button, GCallback callback, gpointer data)
{
    g_signal_connect(button, "clicked", G_CALLBACK(drop_if_hidden), NULL);
    g_signal_connect_swapped(button, "clicked", callback, data);
}

void carom_choice_show(GtkDropDown *choice, const GPtrArray *names, guint selected)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(choice));
    guint count = g_list_model_get_n_items(G_LIST_MODEL(list));
    guint same = 0;
    while (same < MIN(count, names->len) &&
           g_str_equal(gtk_string_list_get_string(list, same), names->pdata[same]))
        same++;
    if (same < count)
        gtk_string_list_splice(list, same, count - same, NULL);
    for (guint i = same; i < names->len; i++)
        gtk_string_list_append(list, names->pdata[i]);
    gtk_drop_down_set_selected(choice, selected);
}

void carom_take_typing(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    if (!GTK_IS_TEXT(focus) && !GTK_IS_TEXT_VIEW(focus))
        return;
    g_autoptr(GtkWidget) field = g_object_ref(focus);
    gtk_window_set_focus(window, NULL);
    if (gtk_widget_get_mapped(field) && GTK_IS_TEXT(field))
        gtk_text_grab_focus_without_selecting(GTK_TEXT(field));
    else if (gtk_widget_get_mapped(field))
        gtk_widget_grab_focus(field);
}

GtkWidget *carom_wire(GtkWidget *button, const char *action)
{
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_focus_on_click(button, FALSE);
    return button;
}

GtkWidget *carom_add_toggle(GtkWidget *box, const char *icon, const char *name, const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, icon ? "icon-name" : "label", icon ? icon : name,
                                     "has-frame", FALSE, NULL);
    carom_widget_describe(button, name, tooltip);
    return carom_add(box, button);
}

GtkWidget *carom_scroller_new(GtkWidget *child)
{
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "propagate-natural-height", TRUE, NULL);
}

GtkWidget *carom_strip_new(GtkWidget *child)
{
    GtkWidget *scroller = carom_scroller_new(child);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scroller), GTK_POLICY_AUTOMATIC, GTK_POLICY_NEVER);
    return scroller;
}

void carom_own(gpointer owner, gpointer data, GDestroyNotify free_data)
{
    g_object_set_qdata_full(owner, g_quark_from_static_string("carom-own"), data, free_data);
}

void carom_connect_while(gpointer owner, gpointer instance, const char *signal, GCallback callback,
                         gpointer data)
{
    GClosure *closure = g_cclosure_new_swap(callback, data, NULL);
    g_object_watch_closure(owner, closure);
    g_signal_connect_closure(instance, signal, closure, FALSE);
}

void carom_add_commands(GtkWindow *window, const CaromCommand *commands, gpointer data)
{
    for (const CaromCommand *command = commands; command->name; command++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(command->name, NULL);
        g_signal_connect_swapped(action, "activate", command->activate, data);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
}

void carom_enable_command(GtkWindow *window, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name)),
                                enabled);
}
