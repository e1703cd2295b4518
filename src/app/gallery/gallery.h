/* Scenes: all that come with Carom by topic, a search, and the user's own recent files. */
#pragma once

#include <gtk/gtk.h>

/* It works through the window's actions "scene", "open-recent" and "scenes". */
#define CAROM_TYPE_GALLERY (carom_gallery_get_type())
G_DECLARE_FINAL_TYPE(CaromGallery, carom_gallery, CAROM, GALLERY, GtkBox)

GtkWidget *carom_gallery_new(void);

/* Each time that it comes into view. */
void carom_gallery_begin(CaromGallery *self);
