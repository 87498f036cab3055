# The project that uses this source compiles it.
project('lua')
headers = include_directories('src', is_system: true)
