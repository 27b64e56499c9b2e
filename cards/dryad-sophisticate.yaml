name: Dryad Sophisticate
type: Creature - Dryad
cost: '{1}{G}'
pt: 2/1
abilities:
- kind: keyword
  name: landwalk
  quality:
    kind: filter
    all: [Land]
    none: [Basic]
