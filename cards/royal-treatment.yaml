name: Royal Treatment
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [hexproof]
  - kind: create_token
    face:
      name: Royal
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
          abilities:
          - kind: keyword
            name: ward
            cost: {mana: '{1}'}
    attached_to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
