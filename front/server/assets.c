#include "server/assets.h"

#define EMBED(name, path)                                                                          \
    __asm__(".section .rodata\n" #name "_start:\n"                                                 \
            ".incbin \"" LS_ROOT "/" path "\"\n" #name "_end:\n"                                   \
            ".text\n");                                                                            \
    __attribute__((visibility("hidden"))) extern const uint8_t name##_start[], name##_end[];       \
    ls_bytes asset_##name(void)                                                                    \
    {                                                                                              \
        return (ls_bytes){name##_start, (uintptr_t)name##_end - (uintptr_t)name##_start};          \
    }

EMBED(description, "front/server/openapi.yaml")
EMBED(style, "front/server/pages/style.css")
EMBED(logo, "data/sprites/ui/logo.svg")
EMBED(icon, "data/sprites/ui/icon.svg")
