name: Monstrous Rage
type: Instant
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 2}
  - kind: create_token
    face:
      name: Monster
      type: Enchantment - Aura Role
      abilities:
      - kind: keyword
        name: enchant
        quality:
          kind: filter
          all: [Creature]
      - kind: continuous
        what: host
        changes:
        - {kind: modify, power: 1, toughness: 1}
        - kind: grant
          keywords: [trample]
    attached_to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
