find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(tl-expected REQUIRED)
# Not every GEOS package has CMake files.
find_path(GEOS_INCLUDE_DIR geos_c.h REQUIRED)
find_library(GEOS_C_LIBRARY geos_c REQUIRED)
# libosmium is only headers, and reads XML with Expat.
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n data)

# The rule tables are compiled in, so that the engine needs no files beside it.
file(GLOB rule_tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/rules/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rule_tables})
set(RULE_TABLE_ROWS "")
foreach(path IN LISTS rule_tables)
    get_filename_component(name ${path} NAME_WE)
    file(READ ${path} text)
    string(APPEND RULE_TABLE_ROWS "        {\"${name}\", R\"json(${text})json\"},\n")
endforeach()
configure_file(io/built_in_tables.cpp.in built_in_tables.cpp @ONLY)

add_library(sandtable_engine STATIC ${CMAKE_CURRENT_BINARY_DIR}/built_in_tables.cpp)
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(TRANSFORM folders REPLACE "/[^/]+$" "")
list(REMOVE_DUPLICATES folders)
# Where the program spends most of its time, and where it spends little.
set(hot_folders core table table/free ai/ground ai/judgement)
set(cold_folders design io io/map ai/generator)
list(REMOVE_ITEM folders ${hot_folders} ${cold_folders} story)
sandtable_add_folders(sandtable_engine OPTIMISE 3 FOLDERS ${hot_folders})
sandtable_add_folders(sandtable_engine FOLDERS ${folders})
sandtable_add_folders(sandtable_engine OPTIMISE 1 FOLDERS ${cold_folders})
sandtable_add_folders(sandtable_engine OPTIMISE 0 FOLDERS story)
target_include_directories(sandtable_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(sandtable_engine SYSTEM PRIVATE ${GEOS_INCLUDE_DIR} ${OSMIUM_INCLUDE_DIR})
target_link_libraries(sandtable_engine
    PUBLIC Boost::headers fmt::fmt nlohmann_json::nlohmann_json tl::expected
    PRIVATE ${GEOS_C_LIBRARY} EXPAT::EXPAT ICU::i18n ICU::uc ICU::data Threads::Threads)
