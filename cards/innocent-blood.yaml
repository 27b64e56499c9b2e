name: Innocent Blood
type: Sorcery
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature]
      by: players
