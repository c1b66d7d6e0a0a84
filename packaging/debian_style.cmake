# Debian wants manual pages compressed, and the licence under the name "copyright".
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
if(CPACK_GENERATOR STREQUAL DEB)
    execute_process(COMMAND gzip -9n ${share}/man/man6/sandtable.6 COMMAND_ERROR_IS_FATAL ANY)
    file(COPY_FILE ${share}/doc/sandtable/LICENSE ${share}/doc/sandtable/copyright)
endif()
