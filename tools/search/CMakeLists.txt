add_executable(longshore-search main.c search.c)
target_link_libraries(longshore-search PRIVATE longshore-files)
