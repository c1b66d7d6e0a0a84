cmake_minimum_required(VERSION 3.22)
project(Sandtable VERSION 0.1.0 LANGUAGES CXX)

option(SANDTABLE_WARNINGS_AS_ERRORS "Ask for the compiler's warnings, and stop at one" $ENV{SANDTABLE_WARNINGS_AS_ERRORS})
option(SANDTABLE_WINDOW "Build the program; without it, only the engine, which needs no Qt" ON)
option(SANDTABLE_TESTS "Build the tests" ON)
set(SANDTABLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
endif()
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Looking for warnings lengthens the build, and a player cannot act on them.
    if(SANDTABLE_WARNINGS_AS_ERRORS)
        # Designated initialisers leave fields at their defaults on purpose.
        add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    endif()
    # By default GCC collects its garbage so often that it takes a twentieth of the build.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
    # Fused arithmetic would make the same game differ between processors.
    add_compile_options(-ffp-contract=off)
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Nothing replaces our functions at run time, so they may be inlined.
    add_compile_options(-fno-semantic-interposition)
endif()
if(SANDTABLE_SANITIZE)
    # The library's assertions catch what ASan cannot: an index just past a vector's end, or an empty optional.
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -g1 -D_GLIBCXX_ASSERTIONS")
    add_compile_options(-fsanitize=${SANDTABLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SANDTABLE_SANITIZE})
    if(SANDTABLE_SANITIZE MATCHES fuzzer)
        # Tracing each comparison slows the games, and the mutator already knows the words of the formats.
        add_compile_options(-fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
    endif()
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SANDTABLE_WARNINGS_AS_ERRORS})

include(cmake/by_folder.cmake)
add_subdirectory(engine)

if(SANDTABLE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Quick Svg)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()

if(SANDTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
