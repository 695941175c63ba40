# Builds against an installed Longshore: cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.20)
project(LongshoreExamples LANGUAGES C)

find_package(Longshore 1 REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(driver driver.c)
target_link_libraries(driver PRIVATE Longshore::longshore)

add_executable(racer racer.c)
target_link_libraries(racer PRIVATE Longshore::longshore SDL2::SDL2)

add_executable(orchard orchard.c)
target_link_libraries(orchard PRIVATE Longshore::longshore SDL2::SDL2 m)
