/*
 * Only in a sanitized build. GLib makes its table of quarks as it loads, and leaks it on purpose once there
 * are more than 2,048. Its stack cannot be unwound quickly enough to be suppressed by name, so what libraries
 * allocate as they load is not counted.
 */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

static void before_libraries(void)
{
    __lsan_disable();
}

__attribute__((section(".preinit_array"), used)) static void (*const first_of_all)(void) = before_libraries;

__attribute__((constructor)) static void after_libraries(void)
{
    __lsan_enable();
}
#endif
