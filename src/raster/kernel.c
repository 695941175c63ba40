/* Which kernels this processor runs. */
#include "raster/kernel.h"

#ifdef __x86_64__
#include <cpuid.h>

/* The registers that the operating system saves, as XGETBV reports them. */
enum { SAVES_AVX = 0x06, SAVES_AVX512 = 0xe6 };

static bool has_all(unsigned bits, unsigned wanted)
{
    return (bits & wanted) == wanted;
}

/* Asks the processor itself, since __builtin_cpu_supports keeps its answer in a global. */
static int list_wide_kernels(ls_kernel *kernels)
{
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !has_all(ecx, bit_OSXSAVE) ||
        !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) {
        return 0;
    }
    unsigned saved = 0;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));

    int count = 0;
    if (has_all(saved, SAVES_AVX) && has_all(ebx, bit_AVX2)) {
        kernels[count++] = ls_kernel_avx2();
    }
    /* VBMI2 is not used. It marks the processors that keep their clock speed under AVX-512. */
    if (has_all(saved, SAVES_AVX512) && has_all(ebx, bit_AVX512F | bit_AVX512BW) &&
        has_all(ecx, bit_AVX512VBMI2)) {
        kernels[count++] = ls_kernel_avx512();
    }
    return count;
}
#endif

int ls_list_kernels(ls_kernel kernels[LS_MAX_KERNELS])
{
    int count = 0;
    kernels[count++] = ls_kernel_scalar();
#if defined __x86_64__
    kernels[count++] = ls_kernel_sse2();
    count += list_wide_kernels(kernels + count);
#elif defined __aarch64__
    kernels[count++] = ls_kernel_neon();
#elif defined __wasm_simd128__
    kernels[count++] = ls_kernel_wasm();
#endif
    return count;
}
