name: Tel-Jilad Chosen
type: Creature - Elf Warrior
cost: '{1}{G}'
pt: 2/1
abilities:
- kind: keyword
  name: protection
  quality:
    kind: filter
    all: [Artifact]
