name: Perish
type: Sorcery
cost: '{2}{B}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [green, Creature]
    regenerate: false
