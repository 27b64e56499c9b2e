name: Smallpox
type: Sorcery
cost: '{B}{B}'
abilities:
- kind: spell
  effects:
  - {kind: lose_life, amount: 1, who: players}
  - {kind: discard, who: players}
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature]
      by: players
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [Land]
      by: players
