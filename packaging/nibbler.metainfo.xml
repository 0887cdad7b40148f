<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.nibbler.Nibbler</id>
  <name>Nibbler</name>
  <summary>Snake in text, pixel art or 3D</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Nibbler is a snake game with seven modes, twists that combine, challenges, a daily level and network play. You can switch between
      a terminal, a pixel-art window and a 3D window in the middle of a game, or play with a screen reader.
    </p>
  </description>
  <launchable type="desktop-id">nibbler.desktop</launchable>
  <provides>
    <binary>nibbler</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
