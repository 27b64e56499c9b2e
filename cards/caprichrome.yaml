name: Caprichrome
type: Artifact Creature - Goat
cost: '{3}{W}'
pt: 2/2
keywords: [flash, vigilance]
abilities:
- kind: keyword
  name: devour
  amount: 1
  quality:
    kind: filter
    all: [Artifact]
