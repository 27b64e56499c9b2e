name: Mysterious Pathlighter
type: Creature - Faerie
cost: '{2}{W}'
pt: 2/2
keywords: [flying]
abilities:
- kind: enters
  what:
    kind: filter
    all: [Creature, adventurer]
    controller: you
  counters:
  - {counter: +1/+1}
