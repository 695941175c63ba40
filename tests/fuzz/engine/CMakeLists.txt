# The fuzzer, for the build that `make fuzz` sets up.

file(GLOB sources CONFIGURE_DEPENDS ../*.c)
list(FILTER sources EXCLUDE REGEX "/test_[^/]*$")
add_executable(longshore-fuzz main.c ${sources})
target_include_directories(longshore-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(longshore-fuzz PRIVATE longshore-serving)
target_compile_definitions(longshore-fuzz PRIVATE LS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_options(longshore-fuzz PRIVATE -fsanitize=fuzzer)
