#include "catalogue.h"

#include <ctype.h>
#include <string.h>

bool may_end_after(const form *f, uint32_t given) {
    /* One number could be either end of the range. */
    if (f->kind == SBK_DIST_UNIFORM && given == 1) return false;
    return given == f->info.parameter_count || f->parameters[given].has_default;
}

static void append(form *f, const char *text, int (*change_case)(int)) {
    size_t end = strlen(f->usage);
    while (*text && end + 1 < sizeof f->usage)
        f->usage[end++] = (char)change_case((unsigned char)*text++);
}

static void write_usage(form *f) {
    uint32_t brackets = 0;
    append(f, f->info.name, tolower);
    for (uint32_t i = 0; i < f->info.parameter_count; i++) {
        if (may_end_after(f, i)) append(f, "[", toupper), brackets++;
        append(f, i == 0 ? ":" : ",", toupper);
        append(f, f->parameters[i].name, toupper);
    }
    while (brackets--) append(f, "]", toupper);
    for (size_t i = 0; i < 2 && f->info.lists[i]; i++)
        append(f, ":", toupper), append(f, f->info.lists[i], toupper), append(f, ",...", toupper);
}

bool describe_form(const sbk_api *api, uint32_t kind, form *f) {
    *f = (form){.kind = kind, .info = sbk_default_distribution_info()};
    if (api->describe_distribution(kind, &f->info, NULL) != SBK_OK) return false;
    /* A newer plugin may have fields that this program cannot fill, and so leaves 0. */
    uint32_t count = 0;
    for (; count < SBK_MAX_PARAMETERS; count++) {
        sbk_parameter_info *p = &f->parameters[count];
        *p = sbk_default_parameter_info();
        if (api->describe_parameter(kind, count, p, NULL) != SBK_OK) break;
        if (p->field >= SBK_FIELD_TABLE) break;
    }
    f->info.parameter_count = count;
    write_usage(f);
    return true;
}
