# Most of a file's compile time goes on headers and templates that its neighbours use too, so a folder is compiled as one
# unit, and some related folders share one. File-local names in a unit must therefore differ.
option(SANDTABLE_BY_FOLDER "Compile each folder as one unit" ON)

# Writes a source that includes the others, and sets VARIABLE to its path.
function(sandtable_join variable name)
    list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE lines)
    string(JOIN "" includes ${lines})
    string(REPLACE / _ name ${name})
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/folders/${name}.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "@includes@" @ONLY)
    set_property(SOURCE ${unit} PROPERTY SKIP_AUTOGEN ON)
    set(${variable} ${unit} PARENT_SCOPE)
endfunction()

# sandtable_add_folders(TARGET [OPTIMISE LEVEL] FOLDERS FOLDER[+FOLDER...]...)
# Adds the sources in each folder, but not in its subfolders. Folders joined by + share a unit, which is named after the
# first. OPTIMISE sets their level in a release build.
function(sandtable_add_folders target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" OPTIMISE FOLDERS)
    foreach(group IN LISTS arg_FOLDERS)
        string(REPLACE + ";" folders ${group})
        set(sources "")
        foreach(folder IN LISTS folders)
            file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp)
            list(APPEND sources ${found})
        endforeach()
        if(SANDTABLE_BY_FOLDER)
            list(GET folders 0 name)
            sandtable_join(sources ${name} ${sources})
        endif()
        if(DEFINED arg_OPTIMISE AND NOT MSVC)
            set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O${arg_OPTIMISE}>)
        endif()
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# What moc writes for a QML module and what registers its types need the same thousands of templates, so they share a
# unit too. If Qt should name its files otherwise, they are compiled apart.
function(sandtable_join_generated target)
    set(mocs ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
    get_target_property(types ${target} SOURCES)
    list(FILTER types INCLUDE REGEX "_qmltyperegistrations\\.cpp$")
    if(SANDTABLE_BY_FOLDER AND types AND NOT CMAKE_CONFIGURATION_TYPES)
        sandtable_join(unit generated ${mocs} ${types})
        set_source_files_properties(${mocs} ${types} PROPERTIES HEADER_FILE_ONLY ON)
        set_source_files_properties(${unit} PROPERTIES OBJECT_DEPENDS ${types})
        target_sources(${target} PRIVATE ${unit})
    endif()
endfunction()
