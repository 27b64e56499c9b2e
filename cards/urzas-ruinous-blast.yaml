name: Urza's Ruinous Blast
type: Legendary Sorcery
cost: '{4}{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what:
      kind: filter
      all: [permanent]
      none: [Land, Legendary]
    to: exile
