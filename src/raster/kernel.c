#include "raster/kernel.h"
int ls_list_kernels(ls_kernel kernels[LS_MAX_KERNELS])
{
    kernels[0] = ls_kernel_scalar();
    return 1;
}
