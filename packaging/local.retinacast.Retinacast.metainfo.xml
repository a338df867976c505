<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.retinacast.Retinacast</id>
  <name>Retinacast</name>
  <summary>Measure and forecast retinal atrophy in Stargardt disease</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Retinacast opens OCT volumes and autofluorescence pictures, finds the retina's layers, measures atrophy, follows
      it over the years and writes PDF reports. Graders can correct and approve every line and lesion.
    </p>
    <p>It is research software, not a cleared medical device. Its models were trained on simulated eyes.</p>
  </description>
  <launchable type="desktop-id">retinacast.desktop</launchable>
  <provides>
    <binary>retinacast</binary>
    <binary>retinacast-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
