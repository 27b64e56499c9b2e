name: Rime Dryad
type: Creature - Dryad
cost: '{G}'
pt: 1/2
abilities:
- kind: keyword
  name: landwalk
  quality:
    kind: filter
    all: [Forest, Snow]
