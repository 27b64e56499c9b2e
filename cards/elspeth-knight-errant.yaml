name: Elspeth, Knight-Errant
type: Legendary Planeswalker - Elspeth
cost: '{2}{W}{W}'
loyalty: 4
abilities:
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Soldier
      type: Creature - Soldier
      pt: 1/1
      colors: [white]
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 3, toughness: 3}
    - kind: grant
      keywords: [flying]
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: get_emblem
    abilities:
    - kind: continuous
      what:
        kind: filter
        any: [Artifact, Creature, Enchantment, Land]
        controller: you
      changes:
      - kind: grant
        keywords: [indestructible]
  cost: {loyalty: -8}
