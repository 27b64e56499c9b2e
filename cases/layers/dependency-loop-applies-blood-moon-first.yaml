id: dependency-loop-applies-blood-moon-first
title: In a loop with a newer Life and Limb, Blood Moon goes first
why: >-
  Each effect changes what the other applies to, so age decides. Taiga stops being a Forest and is not
  animated, and the Saproling becomes a land too late to be a Mountain.
rules: [613.8b]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: Blood Moon, timestamp: 1}
      - {card: Life and Limb, timestamp: 2}
      - Taiga
      - {token: {name: Saproling, types: [Creature], subtypes: [Saproling], colors: [green], pt: 1/1}}
  bob: {}
expect:
  objects:
    Taiga: {types: [Land], subtypes: [Mountain]}
    Saproling: {types: [Creature, Land], subtypes: [Forest, Saproling]}
