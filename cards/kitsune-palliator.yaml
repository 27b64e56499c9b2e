name: Kitsune Palliator
type: Creature - Fox Cleric
cost: '{2}{W}'
pt: 0/2
abilities:
- kind: activated
  effects:
  - kind: impose
    ability:
      kind: prevent
      to:
        kind: together
        of:
        - kind: filter
          all: [Creature]
        - players
      shield: 1
  cost: {tap: true}
