# For find_package(tracespec). It works wherever the archive is unpacked.
if(TARGET tracespec::tracespec)
  return()
endif()
get_filename_component(_tracespec_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(tracespec::tracespec SHARED IMPORTED)
set_target_properties(tracespec::tracespec PROPERTIES
  IMPORTED_LOCATION "${_tracespec_prefix}/lib/libtracespec.so"
  IMPORTED_SONAME libtracespec.so
  INTERFACE_COMPILE_FEATURES cxx_std_20
  INTERFACE_INCLUDE_DIRECTORIES "${_tracespec_prefix}/include"
  # So that an older compiler links against the standard library that ours needs.
  INTERFACE_LINK_DIRECTORIES "${_tracespec_prefix}/lib")

add_library(tracespec::driver INTERFACE IMPORTED)
set_target_properties(tracespec::driver PROPERTIES
  INTERFACE_COMPILE_FEATURES cxx_std_17
  INTERFACE_INCLUDE_DIRECTORIES "${_tracespec_prefix}/include")

add_executable(tracespec::command IMPORTED)
set_target_properties(tracespec::command PROPERTIES
  IMPORTED_LOCATION "${_tracespec_prefix}/bin/tracespec")

unset(_tracespec_prefix)
