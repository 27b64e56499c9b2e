name: Sublime Exhalation
type: Sorcery
cost: '{6}{W}'
keywords: [undaunted]
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Creature]
