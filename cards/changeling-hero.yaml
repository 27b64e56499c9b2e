name: Changeling Hero
type: Creature - Shapeshifter
cost: '{4}{W}'
pt: 4/4
keywords: [changeling, lifelink]
abilities:
- kind: keyword
  name: champion
  quality:
    kind: filter
    all: [Creature]
