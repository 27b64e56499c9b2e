name: Frogmite
type: Artifact Creature - Frog
cost: '{4}'
pt: 2/2
abilities:
- kind: keyword
  name: affinity
  quality:
    kind: filter
    all: [Artifact]
