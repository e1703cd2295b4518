/* GLib's macros, where cppcheck's own GTK library lacks them or leaves out a type that they declare. */
#undef G_DECLARE_FINAL_TYPE
#define G_DECLARE_FINAL_TYPE(Name, name, MODULE, OBJECT, Parent) typedef struct _##Name Name;
#define G_DEFINE_QUARK(text, name)
#define G_GNUC_PRINTF(format, first)
#define g_autoptr(Type) Type *
#define g_auto(Type) Type
#define g_autofree
