<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.longshore.Longshore</id>
  <name>Longshore</name>
  <summary>A road trip against the clock</summary>
  <developer_name>The Longshore contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND Apache-2.0 AND OFL-1.1</project_license>
  <description>
    <p>
      Longshore is an arcade racing game in pseudo-3D. Beat the clock to each checkpoint, and
      choose your way at every fork through fifteen stages of coast, desert, city and snow.
    </p>
    <p>
      Win fifteen cups over sixty tracks, share the screen with up to three friends, or race them
      live in a club. Draw a road of your own in the workshop, and send it as a link.
    </p>
  </description>
  <launchable type="desktop-id">longshore.desktop</launchable>
  <provides>
    <binary>longshore</binary>
    <library>liblongshore.so.1</library>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-31">
      <description>
        <p>
          Modern handling, a career, a workshop, clubs with live races, and ten languages.
        </p>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
