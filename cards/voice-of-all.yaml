name: Voice of All
type: Creature - Angel
cost: '{2}{W}{W}'
pt: 2/2
keywords: [flying]
abilities:
- kind: enters
  effects:
  - {kind: decide, what: color}
- kind: continuous
  changes:
  - kind: grant
    abilities:
    - kind: keyword
      name: protection
      quality:
        kind: filter
        all: [chosen color]
