id: emerge-leaves-the-colored-mana
title: Emerge takes off generic mana only
why: The Wurm's mana value is the whole six, but blue mana is still needed.
rules: [702.119a]
editions: {from: 2026}
players:
  alice: {battlefield: [Craw Wurm], hand: [Wretched Gryff, Island]}
  bob: {}
script:
  - {cast: Wretched Gryff, costs: [emerge], illegal: true}
  - play: Island
  - {cast: Wretched Gryff, costs: [emerge]}
expect:
  objects: {Craw Wurm: {zone: graveyard}, Island: {tapped: true}}
