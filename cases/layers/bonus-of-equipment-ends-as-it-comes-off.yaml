id: bonus-of-equipment-ends-as-it-comes-off
title: A creature loses the bonus of Bonesplitter as soon as a state-based action unattaches it
why: The ability applies to whatever is equipped at each moment, and the layers are applied continually.
rules: [611.3a, 613.5]
editions: {from: 2014}
players:
  alice: {battlefield: [Swamp], hand: [Deathlace]}
  bob: {battlefield: [White Knight, {card: Bonesplitter, attached_to: White Knight}]}
script:
  - expect: {objects: {White Knight: {pt: 4/2}}}
  - {cast: Deathlace, targets: [Bonesplitter]}
  - resolve: top
expect:
  objects: {Bonesplitter: {attached_to: null}, White Knight: {pt: 2/2}}
