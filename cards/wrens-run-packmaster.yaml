name: Wren's Run Packmaster
type: Creature - Elf Warrior
cost: '{3}{G}'
pt: 5/5
abilities:
- kind: keyword
  name: champion
  quality:
    kind: filter
    all: [Elf]
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Wolf
      type: Creature - Wolf
      pt: 2/2
      colors: [green]
  cost: {mana: '{2}{G}'}
- kind: continuous
  what:
    kind: filter
    all: [Wolf]
    controller: you
  changes:
  - kind: grant
    keywords: [deathtouch]
