# Compiler settings for every target. GCC and Clang are supported.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_compile_definitions(_XOPEN_SOURCE=700 LS_VERSION="${PROJECT_VERSION}")

# A fused multiply-add rounds once instead of twice, and replays would differ between processors.
add_compile_options(-ffp-contract=off -fno-math-errno)

# Fields left out of an initialiser are zero on purpose: zero means "the default" throughout.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
  -Wmissing-prototypes -Wno-missing-field-initializers)
if(LONGSHORE_STRICT)
  add_compile_options(-Werror)
endif()

if(LONGSHORE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# Tracing comparisons would halve the fuzzer's speed, and its dictionaries give it the words.
if(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
  add_compile_options(-O2 -gline-tables-only -fsanitize=fuzzer-no-link
    -fno-sanitize-coverage=trace-cmp
    -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/engine/unguided.txt)
endif()
