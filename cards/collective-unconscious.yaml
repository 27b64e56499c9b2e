name: Collective Unconscious
type: Sorcery
cost: '{4}{G}{G}'
abilities:
- kind: spell
  effects:
  - kind: draw
    amount:
      kind: count
      of:
        kind: filter
        all: [Creature]
        controller: you
