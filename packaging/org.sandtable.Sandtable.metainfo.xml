<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sandtable.Sandtable</id>
  <name>Sandtable</name>
  <summary>Miniatures wargames, solo or for two</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Sandtable is a wargames table that knows the rules. It works out sight, ranges, movement and combat, explains
      each result by its clause, and shows the odds before you commit.
    </p>
    <ul>
      <li>Morschauser's WWII rules, at two scales and on a grid, and MacDuff</li>
      <li>Play against the computer or hot-seat with a friend, with fog of war if you like</li>
      <li>Draw your own scenarios, or start from a real map</li>
      <li>Replay a game, write it up, or print a pack for a real table</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.sandtable.Sandtable.desktop</launchable>
  <provides>
    <binary>sandtable</binary>
    <mediatype>application/x-sandtable-save</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-realistic">mild</content_attribute>
  </content_rating>
</component>
