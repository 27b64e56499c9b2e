name: Planar Cleansing
type: Sorcery
cost: '{3}{W}{W}{W}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [permanent]
      none: [Land]
