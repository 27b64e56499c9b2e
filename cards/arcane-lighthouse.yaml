name: Arcane Lighthouse
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: opponents
    changes:
    - kind: lose
      keywords: [hexproof, shroud]
    - kind: lose
      keywords: [hexproof, shroud]
      for_good: true
  cost: {mana: '{1}', tap: true}
