name: Hellspur Brute
type: Creature - Minotaur Mercenary
cost: '{4}{R}'
pt: 5/4
keywords: [trample]
abilities:
- kind: keyword
  name: affinity
  quality:
    kind: filter
    all: [outlaw]
