# Bakes everything under data/ into content.pack, and embeds that in the longshore-content library.
# Each source becomes a small pack of its own under baked/, so an edit bakes only one file again.

function(bake_file name source)
  set(output ${PROJECT_BINARY_DIR}/baked/${name}.pack)
  get_filename_component(folder ${output} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  if(source MATCHES "\\.svg$")
    set(steps COMMAND ${RSVG_CONVERT} ${source} -o ${output}.png
              COMMAND longshore-bake image ${name} ${output}.png ${output}
              DEPENDS longshore-bake)
  elseif(source MATCHES "\\.po$")
    set(steps COMMAND ${MSGFMT} --check-format --no-hash --endianness=little ${source} -o ${output}.mo
              COMMAND longshore-bake file ${name} ${output}.mo ${output}
              DEPENDS longshore-bake)
  else()
    set(steps COMMAND longshore-bake file ${name} ${source} ${output} DEPENDS longshore-bake)
  endif()
  add_custom_command(OUTPUT ${output} ${steps} DEPENDS ${source} COMMENT "Baking ${name}" VERBATIM)
  set(baked_packs ${baked_packs} ${output} PARENT_SCOPE)
endfunction()

function(bake_glyphs kind name source)
  set(output ${PROJECT_BINARY_DIR}/baked/glyphs-${name}.pack)
  add_custom_command(OUTPUT ${output}
    COMMAND longshore-bake ${kind} ${name} ${SANS_FONT} ${source} ${CJK_FONT} ${output}
    DEPENDS longshore-bake ${SANS_FONT} ${source} ${CJK_FONT}
    COMMENT "Baking the glyphs of ${name}" VERBATIM)
  set(baked_packs ${baked_packs} ${output} PARENT_SCOPE)
endfunction()

if(LONGSHORE_DEVELOPMENT OR NOT LONGSHORE_CONTENT)
  add_subdirectory(tools)
endif()

if(LONGSHORE_CONTENT)
  set(content_pack ${LONGSHORE_CONTENT})
else()
  find_program(RSVG_CONVERT rsvg-convert REQUIRED)
  find_program(MSGFMT msgfmt REQUIRED)
  find_file(SANS_FONT Roboto-BlackItalic.ttf
    PATHS ${CMAKE_PREFIX_PATH} /usr ${CMAKE_INSTALL_PREFIX}
    PATH_SUFFIXES share/fonts/truetype/roboto/unhinted/RobotoTTF share/fonts/TTF REQUIRED)
  find_file(SCRIPT_FONT NAMES KaushanScript-Regular.otf KaushanScript-Regular.ttf
    PATHS ${CMAKE_PREFIX_PATH} /usr ${CMAKE_INSTALL_PREFIX}
    PATH_SUFFIXES share/fonts/opentype/kaushanscript share/fonts/truetype/kaushanscript
                  share/fonts/TTF REQUIRED)

  find_file(CJK_FONT NotoSansCJK-Bold.ttc
    PATHS ${CMAKE_PREFIX_PATH} /usr ${CMAKE_INSTALL_PREFIX}
    PATH_SUFFIXES share/fonts/opentype/noto share/fonts/noto-cjk REQUIRED)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data data/*)
  list(FILTER sources INCLUDE REGEX "\\.(course|theme|song|ending|car|cup|roster|po|txt|svg)$")
  foreach(source ${sources})
    string(REGEX REPLACE "\\.svg$" "" name ${source})
    string(REGEX REPLACE "\\.po$" ".mo" name ${name})
    bake_file(${name} ${PROJECT_SOURCE_DIR}/data/${source})
    if(source MATCHES "^languages/(.*)\\.po$")
      bake_glyphs(language ${CMAKE_MATCH_1} ${PROJECT_SOURCE_DIR}/data/${source})
    endif()
  endforeach()
  bake_glyphs(faces all ${SCRIPT_FONT})

  set(content_pack ${PROJECT_BINARY_DIR}/content.pack)
  add_custom_command(OUTPUT ${content_pack}
    COMMAND ${CMAKE_COMMAND} -E cat ${baked_packs} > ${content_pack}
    DEPENDS ${baked_packs} COMMENT "Joining content.pack")
endif()

add_library(longshore-content STATIC front/embed/content.c)
target_include_directories(longshore-content PUBLIC src front)
target_compile_definitions(longshore-content PRIVATE LS_CONTENT_PACK="${content_pack}")
set_source_files_properties(front/embed/content.c PROPERTIES OBJECT_DEPENDS ${content_pack})
# A compiler cache cannot see that the pack has changed.
set_target_properties(longshore-content PROPERTIES C_COMPILER_LAUNCHER "")
