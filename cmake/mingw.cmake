# A toolchain file for 64-bit Windows. `make windows` uses it; see docs/platforms.md.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# GCC spills AVX registers with aligned moves, but Windows aligns the stack to only 16 bytes.
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)

# MinGW's isfinite and isnan narrow a double in a branch that is never taken.
string(APPEND CMAKE_C_FLAGS_INIT " -Wno-float-conversion")

# SDL asks for a program with no console, in which the commands could not print.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -mconsole")
set(PKG_CONFIG_ARGN --static)
