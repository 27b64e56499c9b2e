name: Tolaria
type: Legendary Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [U]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: lose
      keywords: [banding, bands with other]
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {tap: true}
  condition: {kind: during, step: upkeep}
