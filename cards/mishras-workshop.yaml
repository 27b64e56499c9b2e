name: Mishra's Workshop
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [CCC]
    only_for:
      spells:
        kind: filter
        all: [Artifact, spell]
        zone: stack
  cost: {tap: true}
