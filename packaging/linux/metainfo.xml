<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.cardgames</id>
  <name>Cardgames</name>
  <summary>Play Eight Off and 8s Wild</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Two solitaire games. Eight Off is a game of pure thought, played with every card face up. A solver gives
      hints and says whether the game can still be won. 8s Wild is a race against the clock to match suits and
      ranks.
    </p>
    <p>Both have numbered deals, a daily challenge and statistics.</p>
  </description>
  <launchable type="desktop-id">cardgames.desktop</launchable>
  <provides>
    <binary>cardgames</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
