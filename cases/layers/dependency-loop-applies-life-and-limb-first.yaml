id: dependency-loop-applies-life-and-limb-first
title: In a loop with a newer Blood Moon, Life and Limb goes first
why: >-
  Each effect changes what the other applies to, so age decides. Taiga is animated while still a Forest, and
  then both it and the Saproling become Mountains.
rules: [613.8b]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: Life and Limb, timestamp: 1}
      - {card: Blood Moon, timestamp: 2}
      - Taiga
      - {token: {name: Saproling, types: [Creature], subtypes: [Saproling], colors: [green], pt: 1/1}}
  bob: {}
expect:
  objects:
    Taiga: {types: [Creature, Land], subtypes: [Mountain, Saproling], pt: 1/1}
    Saproling: {types: [Creature, Land], subtypes: [Mountain, Saproling]}
