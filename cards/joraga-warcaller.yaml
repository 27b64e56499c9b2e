name: Joraga Warcaller
type: Creature - Elf Warrior
cost: '{G}'
pt: 1/1
abilities:
- kind: keyword
  name: multikicker
  cost: {mana: '{1}{G}'}
- kind: enters
  counters:
  - {counter: +1/+1, amount: times_kicked}
- kind: continuous
  what:
    kind: filter
    all: [Elf, Creature]
    controller: you
    but: self
  changes:
  - kind: modify
    power: {kind: counters_on, counter: +1/+1}
    toughness: {kind: counters_on, counter: +1/+1}
