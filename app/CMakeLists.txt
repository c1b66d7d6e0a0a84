find_package(CLI11 2.1 REQUIRED)
find_package(GIF 5.2 REQUIRED)

# The model table and its miniatures, which are painted dot by dot.
add_library(sandtable_models STATIC)
sandtable_add_folders(sandtable_models OPTIMISE 2 FOLDERS modelling+miniatures+scenery+scenery/ground+scenery/props)
if(NOT MSVC)
    target_compile_options(sandtable_models PRIVATE -fno-math-errno -fno-trapping-math)
endif()
target_include_directories(sandtable_models PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sandtable_models PUBLIC sandtable_engine Qt6::Gui)

set(CMAKE_AUTOMOC ON)
# So that the window is compiled alongside the engine, and not after it.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# Or moc would read the standard library again for every header, which is most of its time.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")
# Each folder uses only those before it.
set(folders paint storage paper play editor workshop campaigning window)
foreach(folder IN LISTS folders)
    file(GLOB found CONFIGURE_DEPENDS ${folder}/*.h)
    list(APPEND window_headers ${found})
endforeach()
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(path IN LISTS qml_files)
    get_filename_component(name ${path} NAME)
    set_source_files_properties(${path} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

# One static module serves the program and the UI tests. Compiling the QML ahead would double the build, to save a
# fraction of a second at start-up.
qt_add_library(sandtable_window STATIC)
qt_add_qml_module(sandtable_window
    URI Sandtable
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/Sandtable
    DEPENDENCIES QtQuick
    NO_CACHEGEN
    SOURCES ${window_headers}
    QML_FILES ${qml_files})
sandtable_add_folders(sandtable_window OPTIMISE 2 FOLDERS paint)
sandtable_add_folders(sandtable_window OPTIMISE 1 FOLDERS play)
sandtable_add_folders(sandtable_window FOLDERS storage+paper+editor+workshop+window+campaigning)
sandtable_join_generated(sandtable_window)
if(NOT MSVC)
    # The rest, with what Qt generates, only passes work on to Qt and the engine.
    target_compile_options(sandtable_window PRIVATE $<$<CONFIG:Release>:-O0>)
endif()
target_include_directories(sandtable_window PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${folders})
# Whatever Qt has marked for removal by 6.4 does not compile.
target_compile_definitions(sandtable_window PUBLIC QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_link_libraries(sandtable_window PUBLIC sandtable_models Qt6::Quick Qt6::Svg PRIVATE GIF::GIF)
# The linker keeps the first copy that it meets of an inline function, and that must be the engine's optimised one.
target_link_libraries(sandtable_window INTERFACE $<TARGET_OBJECTS:sandtable_engine>)

file(GLOB art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.svg ${PROJECT_SOURCE_DIR}/assets/units/*.svg
    ${PROJECT_SOURCE_DIR}/assets/lessons/*.json)
qt_add_resources(sandtable_window art PREFIX / BASE ${PROJECT_SOURCE_DIR}/assets FILES ${art})
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.json)
qt_add_resources(sandtable_window reading PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${scenarios} ${PROJECT_SOURCE_DIR}/docs/rules.md)

file(GLOB campaigns CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/campaigns/*.json)
qt_add_resources(sandtable_window campaigns PREFIX / BASE ${PROJECT_SOURCE_DIR}/scenarios FILES ${campaigns})

add_library(sandtable_cli STATIC)
sandtable_add_folders(sandtable_cli OPTIMISE 0 FOLDERS cli)
target_compile_definitions(sandtable_cli PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandtable_cli PUBLIC sandtable_window CLI11::CLI11)

add_executable(sandtable main.cpp)
set_target_properties(sandtable sandtable_cli PROPERTIES AUTOMOC OFF)
set_target_properties(sandtable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(sandtable PRIVATE sandtable_cli sandtable_window sandtable_windowplugin)
if(WIN32)
    target_sources(sandtable PRIVATE ${PROJECT_SOURCE_DIR}/packaging/sandtable.manifest)
endif()
