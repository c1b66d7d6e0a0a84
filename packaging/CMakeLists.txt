# The scenarios, art and rule tables are compiled in, so the program itself needs none of these files.
include(GNUInstallDirs)
set(id org.sandtable.Sandtable)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS sandtable)
install(FILES ../README.md ../LICENSE DESTINATION ${data}/doc/sandtable)
install(DIRECTORY ../docs DESTINATION ${data}/doc/sandtable)
install(DIRECTORY ../scenarios DESTINATION ${data}/sandtable)
install(FILES ../assets/scenario.schema.json ../assets/rules.schema.json ../assets/army.schema.json
    ../assets/campaign.schema.json
    DESTINATION ${data}/sandtable)
if(UNIX)
    install(FILES sandtable.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()
if(UNIX AND NOT APPLE)
    install(FILES ${id}.desktop DESTINATION ${data}/applications)
    install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${id}.mime.xml DESTINATION ${data}/mime/packages RENAME ${id}.xml)
    install(FILES ../assets/icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sandtable)
set(CPACK_PACKAGE_CONTACT "The Sandtable developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "simulator for miniatures wargames")
set(CPACK_PACKAGE_DESCRIPTION "Plays Morschauser's WWII rules and MacDuff on a table measured in inches,
solo against the computer or hot-seat with a friend. It explains each rule,
shows the odds, and has a designer for drawing scenarios.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian_style.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads as it runs cannot be found from the program, so ./run and the package share one list of it.
file(STRINGS runtime-packages.txt runtime REGEX "^[a-z]")
list(JOIN runtime ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-noto-cjk, xdg-utils, shared-mime-info, hicolor-icon-theme")
include(CPack)
