name: Day of Judgment
type: Sorcery
cost: '{2}{W}{W}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Creature]
