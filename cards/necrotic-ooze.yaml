name: Necrotic Ooze
type: Creature - Ooze
cost: '{2}{B}{B}'
pt: 4/3
abilities:
- kind: continuous
  changes:
  - kind: grant
    activated_of:
      kind: filter
      all: [Creature, card]
      zone: graveyard
