name: Damnation
type: Sorcery
cost: '{2}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Creature]
    regenerate: false
