konane_module(platform FOLDERS platform EXCEPT linux.cpp portable.cpp browser.cpp stacks.cpp)
konane_module(base FOLDERS . USES platform LIBRARIES konane_utf8)

konane_optimise(-O1 platform base)

# Each of these gives the answers that platform.hpp asks of one kind of system.
foreach(system linux portable browser)
  add_library(konane_${system} OBJECT EXCLUDE_FROM_ALL platform/${system}.cpp)
  target_link_libraries(konane_${system} PRIVATE konane_settings)
  set_target_properties(konane_${system} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endforeach()
target_sources(konane_linux PRIVATE platform/stacks.cpp)
target_sources(konane_portable PRIVATE platform/stacks.cpp)
set(konane_browser_stack 16777216 CACHE INTERNAL "")
target_compile_definitions(konane_browser PRIVATE KONANE_STACK_BYTES=${konane_browser_stack})
