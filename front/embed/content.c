#include "embed/content.h"

#ifdef _WIN32
#define READ_ONLY_SECTION ".rdata"
#else
#define READ_ONLY_SECTION ".rodata"
#endif

/* The assembler takes the file as it is; a C array of this size would take minutes to compile. */
__asm__(".section " READ_ONLY_SECTION "\n"
        "content_start:\n"
        ".incbin \"" LS_CONTENT_PACK "\"\n"
        "content_end:\n"
        ".text\n");

__attribute__((visibility("hidden"))) extern const uint8_t content_start[], content_end[];

ls_bytes embedded_content(void)
{
    return (ls_bytes){content_start, (uintptr_t)content_end - (uintptr_t)content_start};
}
