#include "scene/asks.h"

const char *const carom_exercise_words[] = {"choice", "number", "sentence", NULL};

const char *carom_work_answer(const CaromWork *work, const char *id)
{
    const char *answer = g_hash_table_lookup(work->answers, id);
    return answer ? answer : "";
}

char *carom_name_key(const char *name)
{
    g_autofree char *plain = g_utf8_normalize(name, -1, G_NORMALIZE_NFKD);
    g_autofree char *folded = g_utf8_casefold(plain, -1);
    GString *key = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        /* Turkish pairs i with İ and ı with I, so the dot of an i cannot count. */
        gboolean is_dot = letter == 0x307 && g_str_has_suffix(key->str, "i");
        if (!g_unichar_isspace(letter) && g_unichar_type(letter) != G_UNICODE_FORMAT && !is_dot)
            g_string_append_unichar(key, letter == 0x131 ? 'i' : letter);
    }
    return g_string_free(key, FALSE);
}

double carom_draw_for_student(const char *lesson_id, const char *name, const char *purpose)
{
    enum { DIGITS = 12 };
    g_autofree char *key = carom_name_key(name);
    g_autofree char *text = g_strjoin("\n", lesson_id, key, purpose, NULL);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    sum[DIGITS] = '\0';
    return (double)g_ascii_strtoull(sum, NULL, 16) / (double)((guint64)1 << 4 * DIGITS);
}
