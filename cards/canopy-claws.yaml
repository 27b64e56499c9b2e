name: Canopy Claws
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: lose
      keywords: [flying]
  targets:
  - fits:
      kind: filter
      all: [Creature]
- kind: keyword
  name: flashback
  cost: {mana: '{G}'}
