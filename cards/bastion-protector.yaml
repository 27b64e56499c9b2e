name: Bastion Protector
type: Creature - Human Soldier
cost: '{2}{W}'
pt: 3/3
abilities:
- kind: continuous
  what:
    kind: filter
    all: [commander, Creature]
    controller: you
  changes:
  - {kind: modify, power: 2, toughness: 2}
  - kind: grant
    keywords: [indestructible]
