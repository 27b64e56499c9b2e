name: Edgewall Innkeeper
type: Creature - Human Peasant
cost: '{G}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [Creature, spell, adventurer]
      zone: stack
    player: you
