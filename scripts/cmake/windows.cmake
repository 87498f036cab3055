# What a program for Windows needs beyond its code.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(size IN ITEMS 16 32 48 256)
  execute_process(COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output icon-${size}.png
                          ${CMAKE_SOURCE_DIR}/scripts/packaging/towline.svg
                  WORKING_DIRECTORY ${CMAKE_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND ${ICOTOOL} --create --output towline.ico icon-16.png icon-32.png icon-48.png --raw icon-256.png
                WORKING_DIRECTORY ${CMAKE_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
configure_file(scripts/packaging/towline.rc.in towline.rc)
set(windows_resources ${CMAKE_BINARY_DIR}/towline.rc)

# A Windows program either always opens a console or is never waited for by one. So towline.exe has none, and
# towline.com is a copy that has. A terminal chooses the .com when it is given only the name.
function(make_windows_game target)
  target_sources(${target} PRIVATE ${windows_resources})
  set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
  add_custom_command(TARGET ${target} POST_BUILD
                     COMMAND ${CMAKE_OBJCOPY} --strip-all --subsystem console $<TARGET_FILE:${target}> ${target}.com)
  install(PROGRAMS ${CMAKE_BINARY_DIR}/${target}.com DESTINATION .)
endfunction()
