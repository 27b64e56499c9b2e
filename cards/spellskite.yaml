name: Spellskite
type: Artifact Creature - Phyrexian Horror
cost: '{2}'
pt: 0/4
abilities:
- kind: activated
  effects:
  - kind: redirect
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [spell, ability]
      zone: stack
  cost: {mana: '{U/P}'}
