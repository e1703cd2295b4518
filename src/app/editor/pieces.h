/* Buttons that add pieces to the selected track. They show only while one is selected. */
#pragma once

#include "app/editor/editor.h"

GtkWidget *editor_pieces_new(CaromEditor *editor);
