name: Wrath of God
type: Sorcery
cost: '{2}{W}{W}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Creature]
    regenerate: false
