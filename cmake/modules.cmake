add_library(konane_settings INTERFACE)
target_compile_options(konane_settings INTERFACE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                       -fvisibility=hidden $<$<BOOL:${KONANE_WERROR}>:-Werror>)
# GCC 12 warns falsely about every "literal" + std::string (its bug 105329).
target_compile_options(konane_settings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overflow -Wno-array-bounds>)
# The solver counts bits all the time. x86-64 has had an instruction for that since 2008, which compilers do not assume.
include(CheckCXXSourceRuns)
if(NOT CMAKE_CROSSCOMPILING)
  check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"popcnt\"); }" KONANE_HAS_POPCNT)
endif()
target_compile_options(konane_settings INTERFACE $<$<BOOL:${KONANE_HAS_POPCNT}>:-mpopcnt>)
# Each public header stands in the folder whose job it belongs to. They are installed side by side.
file(GLOB konane_public_folders ${PROJECT_SOURCE_DIR}/*/include ${PROJECT_SOURCE_DIR}/*/*/include)
list(FILTER konane_public_folders INCLUDE REGEX "/(base|layout/board|render|compiler(/[a-z]+)?)/include$")
target_include_directories(konane_settings INTERFACE ${PROJECT_SOURCE_DIR} ${konane_public_folders})
target_link_libraries(konane_settings INTERFACE fmt::fmt Boost::headers tsl::robin_map Threads::Threads)
if(KONANE_SANITIZE)
  add_compile_options(-g1 -fsanitize=${KONANE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${KONANE_SANITIZE})
endif()

# No header is precompiled, since a build with such a header would differ from one that ccache can share.
find_program(KONANE_CCACHE ccache)
if(KONANE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths counted from the sources' root, a copy of them elsewhere gets the same objects.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${KONANE_CCACHE})
endif()

# GCC spends a tenth of its time on collecting garbage in a unit, unless it may first take half a gigabyte.
target_compile_options(konane_settings INTERFACE "$<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>")

# konane_module(NAME FOLDERS folder... USES module... LIBRARIES target... [EXCEPT file...] [APART]) compiles the sources
# of the folders as one unit, since parsing the headers for each file would take most of the time. They may include only
# their own folders and those of the modules in USES, where "public" stands for all of konane/. A module is part of
# the library unless it stands APART.
function(konane_module name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "APART" "" "FOLDERS;USES;LIBRARIES;EXCEPT")
  foreach(folder IN LISTS ARG_FOLDERS)
    get_filename_component(folder ${folder} ABSOLUTE)
    file(GLOB found CONFIGURE_DEPENDS ${folder}/*.[ch]pp ${folder}/include/konane/*)
    list(APPEND sources ${found})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    list(APPEND folders ${folder})
  endforeach()
  set_property(GLOBAL APPEND PROPERTY konane_sources ${sources})
  foreach(file IN LISTS ARG_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/${file}$")
  endforeach()
  add_library(konane_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(konane_${name} PUBLIC konane_settings PRIVATE ${ARG_LIBRARIES})
  set_target_properties(konane_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(NOT ARG_APART)
    set_property(GLOBAL APPEND PROPERTY konane_modules konane_${name})
  endif()
  konane_layer(${name} "${folders}" "${ARG_USES}")
endfunction()

# Tells the guard on layers what the folders may include.
function(konane_layer name folders uses)
  set_property(GLOBAL PROPERTY konane_folders_${name} ${folders})
  set_property(GLOBAL PROPERTY konane_folders_public public)
  set(allowed ${folders})
  foreach(used IN LISTS uses)
    get_property(theirs GLOBAL PROPERTY konane_folders_${used})
    list(APPEND allowed ${theirs})
  endforeach()
  list(JOIN allowed " " allowed)
  foreach(folder IN LISTS folders)
    set_property(GLOBAL APPEND_STRING PROPERTY konane_layers "list(APPEND folders ${folder})\nset(uses_${folder} ${allowed})\n")
  endforeach()
endfunction()

# Checks the includes, and that no name is defined twice, whenever a source has changed. Call it after the last module.
function(konane_guard_layers)
  get_property(layers GLOBAL PROPERTY konane_layers)
  get_property(sources GLOBAL PROPERTY konane_sources)
  set(facts ${PROJECT_BINARY_DIR}/layers.cmake)
  file(CONFIGURE OUTPUT ${facts} CONTENT "${layers}set(sources [[${sources}]])\n" @ONLY)
  set(scripts ${PROJECT_SOURCE_DIR}/cmake)
  add_custom_command(
    OUTPUT layers.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLAYERS=${facts} -P ${scripts}/check_layers.cmake
    COMMAND ${CMAKE_COMMAND} -DSOURCES=${facts} -P ${scripts}/check_definitions.cmake
    COMMAND ${CMAKE_COMMAND} -E touch layers.checked
    DEPENDS ${sources} ${scripts}/check_layers.cmake ${scripts}/check_definitions.cmake ${facts})
  add_custom_target(konane_layers DEPENDS layers.checked)
endfunction()

# konane_link(TARGET [module...]) links the whole library into the target, with these modules for the system and the
# pictures, or else with those that suit this build.
function(konane_link target)
  get_property(modules GLOBAL PROPERTY konane_modules)
  set(chosen ${ARGN})
  if(NOT chosen)
    set(chosen ${konane_system} ${konane_drawing})
  endif()
  list(TRANSFORM chosen PREPEND konane_)
  target_link_libraries(${target} PRIVATE ${modules} ${chosen})
  add_dependencies(${target} konane_layers)
endfunction()

# konane_embed(MODULE FUNCTION FILE) gives the module a function that returns the text of the file.
function(konane_embed module function file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFILE=${file} -DOUTPUT=${output} -P ${script}
    DEPENDS ${file} ${script}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  target_sources(konane_${module} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# konane_page(OUTPUT PAGE) makes one file of a page and of all that it links to.
function(konane_page output page)
  get_filename_component(folder ${page} DIRECTORY)
  file(GLOB parts CONFIGURE_DEPENDS ${folder}/*.[jhc][sts]* ${PROJECT_SOURCE_DIR}/render/page/*.[jhc][sts]*)
  set(script ${PROJECT_SOURCE_DIR}/cmake/join_page.cmake)
  add_custom_command(OUTPUT ${output} COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DOUTPUT=${output} -P ${script}
                     DEPENDS ${parts} ${script})
endfunction()

# konane_optimise(LEVEL module...) lowers the optimisation of modules in which little time is spent, to speed the build.
# -Og is for those that only pass work on.
function(konane_optimise level)
  # A browser has to fetch the code, so there it is made small instead.
  if(EMSCRIPTEN)
    string(REPLACE -Og -Oz level ${level})
    string(REPLACE -O1 -Os level ${level})
  endif()
  foreach(module IN LISTS ARGN)
    target_compile_options(konane_${module} PRIVATE $<$<CONFIG:Release>:${level}>)
  endforeach()
endfunction()
