# Most of a file's compile time goes on headers and templates that its neighbours use too, so a folder is compiled as one
# unit. File-local names in one folder must therefore differ.
option(SANDTABLE_BY_FOLDER "Compile each folder as one unit" ON)

# sandtable_add_folders(TARGET [OPTIMISE LEVEL] FOLDERS FOLDER...)
# Adds the sources in each folder, but not in its subfolders. OPTIMISE sets their level in a release build.
# Small folders that use the same heavy headers may be joined into one unit, as ONE+OTHER.
function(sandtable_add_folders target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" OPTIMISE FOLDERS)
    foreach(folder IN LISTS arg_FOLDERS)
        string(REPLACE + "/*.cpp;" patterns ${folder}/*.cpp)
        file(GLOB sources CONFIGURE_DEPENDS ${patterns})
        if(SANDTABLE_BY_FOLDER)
            list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
            string(JOIN "" includes ${sources})
            string(MAKE_C_IDENTIFIER ${folder} name)
            set(sources ${CMAKE_CURRENT_BINARY_DIR}/folders/${name}.cpp)
            file(CONFIGURE OUTPUT ${sources} CONTENT "@includes@" @ONLY)
            set_property(SOURCE ${sources} PROPERTY SKIP_AUTOGEN ON)
        endif()
        if(DEFINED arg_OPTIMISE AND NOT MSVC)
            set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O${arg_OPTIMISE}>)
        endif()
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()
