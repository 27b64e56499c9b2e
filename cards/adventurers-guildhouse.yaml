name: Adventurers' Guildhouse
type: Land
abilities:
- kind: continuous
  what:
    kind: filter
    all: [green, Legendary, Creature]
    controller: you
  changes:
  - kind: grant
    abilities:
    - kind: keyword
      name: bands with other
      quality:
        kind: filter
        all: [Legendary, Creature]
