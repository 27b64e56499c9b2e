name: Armageddon
type: Sorcery
cost: '{3}{W}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Land]
