# A project of its own, which finds an installed Affray.
cmake_minimum_required(VERSION 3.18)
project(win_rates LANGUAGES C)

find_package(affray 0.1 REQUIRED)

add_executable(win_rates win_rates.c)
target_link_libraries(win_rates PRIVATE affray::affray)
