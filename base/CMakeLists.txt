konane_module(platform FOLDERS platform EXCEPT linux.cpp portable.cpp)
konane_module(base FOLDERS . USES platform LIBRARIES konane_utf8)

konane_optimise(-O1 platform base)

# Each of these gives the answers that platform.hpp asks of one kind of system.
foreach(system linux portable)
  add_library(konane_${system} OBJECT EXCLUDE_FROM_ALL platform/${system}.cpp)
  target_link_libraries(konane_${system} PRIVATE konane_settings)
  set_target_properties(konane_${system} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endforeach()
