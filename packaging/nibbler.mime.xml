<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nibbler-replay">
    <comment>Nibbler replay</comment>
    <icon name="nibbler"/>
    <magic><match type="string" offset="0" value="NIBBLER\x1a"/></magic>
    <glob pattern="*.replay"/>
  </mime-type>
  <mime-type type="text/x-nibbler-level">
    <comment>Nibbler level</comment>
    <icon name="nibbler"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.level"/>
  </mime-type>
</mime-info>
