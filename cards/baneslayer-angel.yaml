name: Baneslayer Angel
type: Creature - Angel
cost: '{3}{W}{W}'
pt: 5/5
keywords: [flying, first strike, lifelink]
abilities:
- kind: keyword
  name: protection
  quality:
    kind: filter
    all: [Demon]
- kind: keyword
  name: protection
  quality:
    kind: filter
    all: [Dragon]
