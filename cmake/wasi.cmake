# A toolchain file for WebAssembly, with clang and wasi-libc. cmake/web.cmake uses it.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext")

# With the stack first, an overflow traps instead of writing over the data.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--strip-debug -Wl,-z,stack-size=4194304 -Wl,--stack-first")
