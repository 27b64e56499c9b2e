id: granted-setting-ability-beats-an-earlier-setting-effect
title: A granted ability that sets sizes overrides an effect that is older than the grant
why: >-
  The ability takes the later of its permanent's timestamp and that of the Aura that grants it, so it applies
  after Sorceress Queen's effect. The Aura is made up.
rules: [613.7a]
editions: {from: 2014}
cards:
  - name: Mantle of Command
    cost: "{1}"
    type: Enchantment - Aura
    text: |-
      Enchant creature
      Enchanted creature has "Creatures you control have base power and toughness 4/4."
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, Sorceress Queen, Forest]
    hand: [Mantle of Command]
  bob: {}
script:
  - {activate: Sorceress Queen, targets: [Hill Giant]}
  - resolve: top
  - expect: {objects: {Hill Giant: {pt: 0/2}}}
  - {cast: Mantle of Command, targets: [Grizzly Bears]}
  - resolve: top
expect:
  objects: {Hill Giant: {pt: 4/4}}
