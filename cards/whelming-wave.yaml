name: Whelming Wave
type: Sorcery
cost: '{2}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what:
      kind: filter
      all: [Creature]
      none: [Kraken, Leviathan, Octopus, Serpent]
    to: hand
